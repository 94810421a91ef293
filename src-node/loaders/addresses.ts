/** Where a web page may lead: to its own site, and never from a public address to a private one. */
import { lookup } from 'node:dns/promises'
import ipaddr from 'ipaddr.js'
import { getDomain } from 'tldts'
import { isWebAddress } from '../sources'

export const isPrivateAddress = (address: string): boolean => ipaddr.process(address).range() !== 'unicast'

/** Subdomains of one registered domain are one site. A host with no such domain is a site for each port. */
export function siteOf(url: string): string {
  const { hostname, host } = new URL(url)
  return getDomain(hostname, { allowPrivateDomains: true }) ?? host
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
