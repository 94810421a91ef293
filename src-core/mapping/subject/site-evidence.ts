/** What a site's other pages of the same template say of each claim. A measure's name is what `explain` says of it. */
import { mean, memoize, share, unique } from '../../common/collections'
import type { ObjectSet } from '../../ontology/model'
import { acrossPages, counterpartsOf, ownTextsBefore, trustIn } from '../../readings/subject/peers'
import type { Statement } from '../../readings/subject/statement'
import type { PageSubject } from '../../readings/subject/subject'
import { frameMatches } from '../../recognize/frame-matches'
import { coverage } from '../../recognize/match'
import { NO_MEASURE } from '../../recognize/quantities'
import type { Measures } from '../../structure/evidence/measures'
import { isOpenEnded } from '../set-kinds'
import type { Claim } from './claims'
import { addMeasures } from './evidence'
import { likenessToExamples } from './examples'

/** Adds to the `measures` that each of the claims has on its own page. */
export function besidePeers(
  claims: readonly Claim[],
  measures: readonly Measures[],
  set: ObjectSet,
  subject: PageSubject,
  peers: readonly PageSubject[],
): readonly Measures[] {
  if (peers.length === 0) return measures
  const trust = trustIn(peers)
  const [likeness, ranks] = [likenessToExamples(set), ownTextsBefore(subject, peers)]
  const covered = memoize((text: string) =>
    text.length < 200 ? coverage(text, frameMatches(text, set, NO_MEASURE)) : 0,
  )

  /** A frame that knows few of its values may know one that another page has in the same place. */
  function inItsPlace(statement: Statement, counterparts: readonly Statement[]): Measures {
    const others = unique(counterparts.map(({ text }) => text)).filter((text) => text !== statement.text)
    const usually = (id: string): number => trust * mean(others.map((text) => likeness(text)[id] ?? 0))
    return isOpenEnded(set)
      ? {
          'known values in its place': trust * Math.sqrt(share(others, (text) => covered(text) > 0.5)),
          'words of the examples in its place': Math.sqrt(usually('words of the examples')),
          'other shapes in its place': usually('shaped unlike the examples'),
        }
      : { 'other things in its place': trust * share(others, (text) => covered(text) === 0) }
  }

  return claims.map(({ statement }, at) => {
    if (statement.origin === 'assumed') return measures[at]!
    const counterparts = counterpartsOf(statement, peers)
    const across = acrossPages(statement, counterparts, peers)
    return addMeasures({ ...measures[at] }, across, inItsPlace(statement, counterparts), {
      'early among the texts that vary': trust * Math.exp(-(ranks.get(statement) ?? Infinity) / 25),
      'tells no page from another': Number(set.identifies) * across['on every page of the site']!,
    })
  })
}
