/** The engine's messages name the command's flags, which mean nothing in the window. */
export const withoutFlags = (message: string): string => message.replace(/ \(--[a-z-]+( \d+)?\)/g, '')
