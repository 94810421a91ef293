/** Fits the weights by which the link to a listing's next page is chosen. */
import { count, maxBy } from '../../src-core/common/collections'
import { readPage } from '../../src-core/page/page'
import { listsOn } from '../../src-core/readings/lists/page-lists'
import { targetsOn } from '../../src-core/site/pagers/paging'
import { pagingOf } from '../../src-core/site/site-lists'
import type { Measures } from '../../src-core/structure/evidence/measures'
import { scoreOf } from '../../src-core/structure/regions'
import { brandOf, pageAt, type Labelled } from './labelled'
import { each, fitChoices, heldOut, writeWeights, type Choice } from './softmax'

const DECAY = 1
const WRITTEN = 15
/** What each measure is meant to say. Few pages have a calendar, or a link to the next article. */
const PRIOR = {
  any: -5,
  ...each('rel, saysNext, following', 4),
  ...each('describedNext, arrow, markedNext, saysMore, markedOnward', 2.5),
  ...each(
    'nextOfSame, mentionsNext, doubleArrow, inPager, followsMarked, followsInSequence, followsInKind, afterRun, countsPages, countsOn, stepOfOne, stepAlone, onlyCountsOn',
    1,
  ),
  ...each('inHead, hidden, inFilter, otherWords, noStep, otherHost', -1),
  ...each('toEnd, repeated, inShowcase, amongPosts, elsewhere, dated, afterLast, passesRun', -2.5),
  ...each('backward, inRecord, otherThing, inCalendar, otherNumber, stepBack', -4),
  disabled: -9,
}

const plain = (url: string): string => (URL.canParse(url) ? new URL(url).href.replace(/#.*/, '') : url)

/** The last option is that there is no next page. */
function choiceOn(labelled: Labelled): Choice & { labelled: Labelled; urls: string[] } {
  const [page, url] = [readPage({ content: pageAt(labelled.path) }), `file://${labelled.path}`]
  const { targets } = targetsOn(pagingOf({ main: listsOn(page, url).lists[0], page, url }))
  const plainTargets = targets.filter(({ controls }) => controls[0]!.request.body === undefined)
  const [urls, wanted] = [plainTargets.map(({ controls }) => controls[0]!.request.url), labelled.next!.map(plain)]
  return {
    options: [...plainTargets.map(({ measures }) => measures), {}],
    credits: [...urls.map((one) => Number(wanted.includes(one))), Number(wanted.length === 0)],
    importance: labelled.suite === 'written' ? WRITTEN : 1,
    labelled,
    urls,
  }
}

export function fitPagerWeights(pages: readonly Labelled[]): void {
  const all = pages.map(choiceOn)
  // Some labels call a blog's "Newer posts" next, though it leads back to an earlier page.
  const choices = all.filter(({ credits, options }) => credits.some((credit, y) => credit && !options[y]!.stepBack))
  for (const { labelled } of all.filter((choice) => !choices.includes(choice)))
    console.log(`${labelled.id}: no control leads on to ${labelled.next![0]}`)
  const fit = (some: readonly Choice[]): Measures => fitChoices(some, { decay: DECAY, prior: PRIOR })
  const verdicts = heldOut(choices, ({ labelled }) => brandOf(labelled), fit).flatMap((weights, at) => {
    const { options, credits, labelled, urls } = choices[at]!
    const best = maxBy(options.keys(), (y) => scoreOf(options[y]!, weights))!
    if (!credits[best]) console.log(`${labelled.id}: ${urls[best] ?? 'none'}, not ${labelled.next![0] ?? 'none'}`)
    return labelled.suite === 'written' ? [] : { isRight: credits[best]! > 0, isLink: best < urls.length }
  })
  const [right, wrong] = [
    count(verdicts, ({ isRight }) => isRight),
    count(verdicts, (one) => !one.isRight && one.isLink),
  ]
  console.log(
    `Pagers, on sites left out of the fit: ${right} of ${count(pages, ({ suite }) => suite !== 'written')} right, ${wrong} with a wrong link`,
  )
  writeWeights('src-core/site/pagers/weights.ts', fit(choices))
}
