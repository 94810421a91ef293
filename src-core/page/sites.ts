/** Which addresses are of one site. */
import { getDomain } from 'tldts'

/** Subdomains of one registered domain are one site. A host with no such domain is a site for each port. */
export function siteOf(url: string): string {
  const { hostname, host } = new URL(url)
  return getDomain(hostname, { allowPrivateDomains: true }) ?? host
}
