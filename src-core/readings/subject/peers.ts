/** A site's pages of one template, side by side: what stays the same is furniture or label, and what varies is data. */
import { count, maxBy, memoizeWeakly, share } from '../../common/collections'
import { siteOf } from '../../page/sites'
import type { Measures } from '../../structure/evidence/measures'
import type { Statement } from './statement'
import type { PageSubject } from './subject'

/** Pages that have less than this share of their places in common are of different templates. */
const SAME_TEMPLATE = 0.4

const indexOf = memoizeWeakly(({ statements }: PageSubject) => ({
  byName: new Map(statements.flatMap((statement) => statement.names.map((name) => [name, statement] as const))),
  texts: new Set(statements.map(({ text }) => text)),
  places: new Set(
    statements.flatMap(({ origin, names }) => (origin === 'shown' ? names[0]!.replace(/(#\w+|:).*/, '$1') : [])),
  ),
}))

export const statementNamed = (subject: PageSubject, name: string): Statement | undefined =>
  indexOf(subject).byName.get(name)

export const isCopy = (a: PageSubject, b: PageSubject): boolean =>
  a.statements.length === b.statements.length && a.statements.every(({ text }, at) => text === b.statements[at]!.text)

/** A copy of the page is no peer, since nothing would vary. Nor is a page in the same folder that says it is another site's. */
export function arePeers(a: PageSubject, b: PageSubject): boolean {
  if (a.address && b.address && siteOf(a.address) !== siteOf(b.address)) return false
  const [left, right] = [indexOf(a).places, indexOf(b).places]
  return !isCopy(a, b) && 2 * count([...left], (place) => right.has(place)) >= SAME_TEMPLATE * (left.size + right.size)
}

/** The more other pages there are, the more they count: 1/2 for one, 5/6 for five. */
export const trustIn = (peers: readonly PageSubject[]): number => peers.length / (peers.length + 1)

const shareSaying = (text: string, peers: readonly PageSubject[]): number =>
  share(peers, (peer) => indexOf(peer).texts.has(text))

/** What the other pages state in a statement's place. */
export const counterpartsOf = ({ names }: Statement, peers: readonly PageSubject[]): Statement[] =>
  maxBy(
    names.map((name) => peers.flatMap((peer) => statementNamed(peer, name) ?? [])).reverse(),
    ({ length }) => length,
  )!

/** For each shown statement, how many of the page's own texts, which few of its peers have, come before it. */
export function ownTextsBefore({ statements }: PageSubject, peers: readonly PageSubject[]): Map<Statement, number> {
  let [texts, end] = [0, 0]
  const before = new Map<Statement, number>()
  for (const statement of statements) {
    const { box, text, measures } = statement
    if (!box || measures.joined || shareSaying(text, peers) > 0.5) continue
    texts += Number(box.start >= end && end > 0)
    end = Math.max(end, box.end)
    before.set(statement, texts)
  }
  return before
}

export function acrossPages(
  { text, origin, before }: Statement,
  counterparts: readonly Statement[],
  peers: readonly PageSubject[],
): Measures {
  const [trust, elsewhere] = [trustIn(peers), shareSaying(text, peers)]
  const varies = share(counterparts, (other) => other.text !== text)
  const isLabelSteady =
    origin === 'shown' && before !== '' && share(counterparts, (other) => other.before === before) > 0.7
  return {
    'on every page of the site': trust * Number(elsewhere === 1),
    'on other pages too': trust * elsewhere,
    'its place is missing on other pages': trust * (1 - counterparts.length / peers.length),
    'varies from page to page': trust * varies,
    'varies after a steady text': trust * varies * Number(isLabelSteady),
  }
}
