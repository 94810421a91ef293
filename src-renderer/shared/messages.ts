/** The engine's messages, as the window words them. */

/** They name the command's flags, which mean nothing here. */
export function plainly(message: string): string {
  const text = message
    .replace(/ \(--[a-z-]+( \d+)?\)/g, '')
    .replace(/use "tablewright login" and then --browser/i, 'browse to it and log in')
  return text.replace(/^(?!\S*[/.]\S)./, (first) => first.toUpperCase()) + (/[.!?…”]$/.test(text) ? '' : '.')
}

export const isMac = navigator.platform.startsWith('Mac')

/** An accelerator as it is shown. */
export function keysText(keys: string): string {
  const text = keys.replace('CmdOrCtrl', isMac ? '⌘' : 'Ctrl').replace('Page', 'Page ')
  return isMac ? text.replace('Shift', '⇧').replaceAll('+', '') : text
}
