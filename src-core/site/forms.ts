/** Fills in a search form as a browser would submit it (WHATWG HTML, "Constructing the entry list"). */
import { maxBy, unique } from '../collections'
import { InputError } from '../errors'
import { attribute, closest, hasAttribute, ownText, walk, type Element } from '../page/nodes'
import type { Page } from '../page/page'
import { didYouMean, list, quote } from '../wording'
import { acts, type Resolver } from './links'
import type { PageRequest } from './loader'

/** Values by field name. `*` stands for each option of a menu in turn; a field that is not named keeps its default. */
export type FormValues = Readonly<Record<string, string>>

const EACH_OPTION = '*'

export interface Form {
  element: Element
  controls: Element[]
}

const CONTROLS = new Set(['input', 'select', 'textarea', 'button'])
const typeOf = (control: Element): string =>
  attribute(control, 'type')?.toLowerCase() ?? (control.tagName === 'button' ? 'submit' : 'text')
const nameOf = (control: Element): string => attribute(control, 'name') ?? ''
export const isSubmit = (control: Element): boolean => ['submit', 'image'].includes(typeOf(control))

/** The parser empties a form that is opened inside a table, so the controls after such a form are its own. */
export function formsOf(page: Page): Form[] {
  const forms: Form[] = []
  walk(page.document, {
    enter(element) {
      if (element.tagName === 'form') forms.push({ element, controls: [] })
      if (!CONTROLS.has(element.tagName) || hasAttribute(element, 'disabled')) return true
      const last = forms.at(-1)
      if (last && (last.element.childNodes.length === 0 || closest(element, (node) => node === last.element)))
        last.controls.push(element)
      return false
    },
  })
  return forms
}

interface Choice {
  value: string
  text: string
  chosen: boolean
}

function optionsOf(select: Element): Choice[] {
  const options: Choice[] = []
  walk(select, {
    enter(option) {
      const text = ownText(option).trim()
      if (option.tagName === 'option' && !hasAttribute(option, 'disabled')) {
        options.push({ value: attribute(option, 'value') ?? text, text, chosen: hasAttribute(option, 'selected') })
      }
      return true
    },
  })
  return options
}

function defaultsOf(control: Element): string[] {
  if (control.tagName === 'textarea') return [ownText(control)]
  if (control.tagName === 'select') {
    const options = optionsOf(control)
    const chosen = options.filter((option) => option.chosen)
    return (chosen.length > 0 || hasAttribute(control, 'multiple') ? chosen : options.slice(0, 1)).map(
      ({ value }) => value,
    )
  }
  const type = typeOf(control)
  if (type === 'checkbox' || type === 'radio')
    return hasAttribute(control, 'checked') ? [attribute(control, 'value') ?? 'on'] : []
  return ['submit', 'image', 'reset', 'button', 'file'].includes(type) ? [] : [attribute(control, 'value') ?? '']
}

/** Undefined if the form leads to no page, or acts. */
export function submission(
  { element, controls }: Form,
  values: FormValues,
  button: Element | undefined,
  from: string,
  resolve: Resolver,
): PageRequest | undefined {
  const action = resolve((button && attribute(button, 'formaction')) || attribute(element, 'action') || from)
  if (!action || acts(action)) return undefined
  const fields = new URLSearchParams()
  for (const control of controls.filter(nameOf)) {
    for (const value of control === button ? [attribute(control, 'value') ?? ''] : defaultsOf(control))
      fields.append(nameOf(control), value)
  }
  for (const [name, value] of Object.entries(values)) fields.set(name, value)
  if (attribute(element, 'method')?.toLowerCase() === 'post') return { url: action, body: fields.toString(), from }
  return { url: Object.assign(new URL(action), { search: fields.toString() }).href, from }
}

function valuesFor({ controls }: Form, name: string, asked: string): string[] {
  const control = controls.find((one) => nameOf(one) === name)
  const names = unique(controls.map(nameOf)).filter(Boolean)
  if (!control)
    throw new InputError(
      `the form has no field ${quote(name)}.${didYouMean(name, names) || ` It has ${list(names.map(quote))}.`}`,
    )
  if (control.tagName !== 'select') {
    if (asked === EACH_OPTION)
      throw new InputError(`the field ${quote(name)} is no menu, so it has no options to go through`)
    return [asked]
  }
  const options = optionsOf(control)
  if (asked === EACH_OPTION) return options.map(({ value }) => value).filter(Boolean)
  const option =
    options.find(({ value }) => value === asked) ??
    options.find(({ text }) => text.toLowerCase() === asked.toLowerCase())
  if (!option)
    throw new InputError(
      `the menu ${quote(name)} has no option ${quote(asked)}.${didYouMean(
        asked,
        options.map(({ text }) => text),
      )}`,
    )
  return [option.value]
}

/** The requests for the page's search form: the one with most of these fields, and never one that takes a password or a message. */
export function searches(page: Page, values: FormValues, from: string, resolve: Resolver): PageRequest[] {
  const isSearch = (form: Form): boolean =>
    !form.controls.some(
      (control) => control.tagName === 'textarea' || ['password', 'email', 'file'].includes(typeOf(control)),
    ) && submission(form, {}, undefined, from, resolve) !== undefined
  const worth = ({ controls }: Form): number =>
    controls.reduce(
      (total, control) => total + (Object.hasOwn(values, nameOf(control)) ? 100 : control.tagName === 'select' ? 3 : 1),
      0,
    )
  const form = maxBy(formsOf(page).filter(isSearch), worth)
  if (!form) throw new InputError('the page has no search form')
  const combinations = Object.entries(values).reduce<FormValues[]>(
    (partial, [name, asked]) =>
      partial
        .flatMap((chosen) => valuesFor(form, name, asked).map((value) => ({ ...chosen, [name]: value })))
        .slice(0, 100_000),
    [{}],
  )
  return combinations.flatMap((chosen) => submission(form, chosen, form.controls.find(isSubmit), from, resolve) ?? [])
}
