/** Where a web page may lead: never from a public address to a private one. */
import { lookup } from 'node:dns/promises'
import ipaddr from 'ipaddr.js'
import { isWebAddress } from '../sources/sources'

/** RFC 6052 and RFC 8215. */
const NAT64 = ['64:ff9b::/96', '64:ff9b:1::/48'].map((range) => ipaddr.IPv6.parseCIDR(range))

/** Behind NAT64, an address is as private as the IPv4 address in which it ends. */
export function isPrivateAddress(address: string): boolean {
  const parsed = ipaddr.process(address)
  const bytes = parsed.toByteArray()
  const isTranslated =
    parsed instanceof ipaddr.IPv6 && NAT64.some((range) => parsed.match(range)) && !bytes.slice(8, 12).some(Boolean)
  return (isTranslated ? ipaddr.fromByteArray(bytes.slice(12)) : parsed).range() !== 'unicast'
}

/** A name that does not resolve here, as behind a proxy, has no addresses. */
export async function addressesOf(url: string): Promise<string[]> {
  const host = new URL(url).hostname.replace(/^\[|\]$/g, '')
  const found = await lookup(host, { all: true }).catch(() => [])
  return found.map(({ address }) => address)
}

export const PRIVATE_REFUSAL = 'a public site may not lead to a private address'

/** Decides by resolved address. Private ones are open only if the user's own first address was private. */
export function addressGuard(
  start: string,
  resolve = addressesOf,
): { isOpen: Promise<boolean>; allows(url: string): Promise<boolean> } {
  const isOpen = resolve(start).then((addresses) => addresses.length > 0 && addresses.every(isPrivateAddress))
  return {
    isOpen,
    allows: async (url) => isWebAddress(url) && ((await isOpen) || !(await resolve(url)).some(isPrivateAddress)),
  }
}
