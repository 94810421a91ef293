/** Times and schedules in words. */

export const timeText = (time: string | number): string =>
  new Date(time).toLocaleString(undefined, { day: 'numeric', month: 'short', hour: 'numeric', minute: '2-digit' })

/** With `M H` for the minute and the hour. */
export const RHYTHMS = {
  'Every hour': '0 * * * *',
  'Every six hours': '0 */6 * * *',
  'Every day': 'M H * * *',
  'Monday to Friday': 'M H * * 1-5',
  'Every Monday': 'M H * * 1',
}
export type Rhythm = keyof typeof RHYTHMS

export function rhythmOf(schedule: string): { rhythm: Rhythm; time?: string } | undefined {
  const [, minute, hour] = /^(\d+) (\d+) /.exec(schedule) ?? []
  const form = minute ? schedule.replace(/^\d+ \d+/, 'M H') : schedule
  const rhythm = (Object.keys(RHYTHMS) as Rhythm[]).find((name) => RHYTHMS[name] === form)
  return rhythm && { rhythm, time: minute && `${hour!.padStart(2, '0')}:${minute.padStart(2, '0')}` }
}

export function scheduleText(schedule: string): string {
  const { rhythm, time } = rhythmOf(schedule) ?? {}
  return rhythm ? `${rhythm}${time ? ` at ${time}` : ''}` : schedule
}
