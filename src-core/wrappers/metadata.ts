/** What a page says of itself to machines. Redesigns seldom touch it, and it often repeats a value that readers see. */
import type { Document } from 'slimdom'

const MOST = 400

function addJson(json: string, metadata: Map<string, string>): void {
  const pending: [path: string, value: unknown][] = []
  try {
    pending.push(['', JSON.parse(json)])
  } catch {
    return
  }
  for (const [path, value] of pending) {
    if (pending.length > MOST * 10) return
    if (typeof value !== 'object' || value === null) {
      if (!metadata.has(path)) metadata.set(path, String(value))
    } else if (Array.isArray(value)) {
      for (const item of value.slice(0, 20)) pending.push([path, item])
    } else {
      const base = path || String((value as { '@type'?: unknown })['@type'] ?? '')
      for (const [key, member] of Object.entries(value))
        if (key === '@graph') pending.push(['', member])
        else if (!key.startsWith('@')) pending.push([`${base}.${key}`, member])
    }
  }
}

/** By keys such as "title", "og:title" and, for JSON-LD, "Product.offers.price". */
export function metadataOf({ documentElement: root }: Document): Map<string, string> {
  const metadata = new Map([['title', root!.getElementsByTagName('title')[0]?.textContent ?? '']])
  for (const meta of root!.getElementsByTagName('meta').slice(0, MOST)) {
    const key = meta.getAttribute('property') ?? meta.getAttribute('name') ?? meta.getAttribute('itemprop')
    if (key && !metadata.has(key)) metadata.set(key, meta.getAttribute('content') ?? '')
  }
  for (const script of root!.getElementsByTagName('script'))
    if (script.getAttribute('type') === 'application/ld+json') addJson(script.textContent!, metadata)
  return metadata
}
