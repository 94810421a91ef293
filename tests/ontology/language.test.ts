import { describe, expect, test } from 'vitest'
import { runExamples } from '../../src-core/ontology/examples'
import { formatSchema, targetSchema } from '../../src-core/ontology/target-schema'
import { carAds, compile, extract, ontologyOf, phonePlans, table } from '../helpers'

const HEAD = 'Boat [-> object];\nBoat [0:1] has Name [1:*];\n'
const NAME = 'Name matches [20] constant { extract "\\w+"; };\n'
const errors = (text, lexicons) => compile(text, lexicons).messages.filter((message) => message.includes(': error: '))

describe('constraints decide the target schema', () => {
  test('in both directions, and through an object set between', () => {
    const ontology = ontologyOf(`${HEAD} Sail [1:*] is on Boat [0:*]; Berth [1:1] is kept for Boat [0:1];
      Boat [0:1] has Seller [1:*]; Seller [0:*] has Phone [1:1]; Seller [0:1] has Town [1:*];`)
    expect(formatSchema(targetSchema(ontology))).toBe('{Boat, Name, Berth, Town} {Boat, Sail} {Boat, Phone}')
  })

  test('a maximum above one is kept to, with a warning', () => {
    const ontology = ontologyOf(
      `${HEAD} Boat [0:2] has Sail [1:*]; Sail matches constant { extract "jib|main|genoa"; };`,
    )
    const result = extract(table('#Name | Sails', 'Tern | jib, main, genoa', 'Gull | main'), ontology)
    expect(result.column('Sail')).toEqual([['jib', 'main'], ['main']])
    expect(result.warnings).toEqual([expect.stringContaining('1 value more than the ontology allows')])
  })

  test('a minimum of one is needed of every listing', () => {
    const ontology = ontologyOf(
      `${HEAD} Boat [0:1] has Built [1:*]; Boat [1:1] has Cost [1:*]; Built matches like year; Cost matches like money;`,
    )
    expect(extract(table('#Name | Built', 'Tern | 1999'), ontology).warnings).toEqual([
      expect.stringContaining('it has no Cost'),
    ])
  })

  test('of the bundled ontologies, as the paper has it', () => {
    expect(formatSchema(targetSchema(carAds))).toBe(
      '{Car, Year, Make, Model, Mileage, Price, PhoneNr, Link, Image} {Car, Feature}',
    )
    expect(formatSchema(targetSchema(phonePlans))).toBe(
      '{Plan, Carrier, MonthlyFee, AnyTimeMin, OffPeakMin, ContractLength, ActivationFee, CancellationFee, Link, Image} {Plan, Feature}',
    )
  })
})

describe('errors', () => {
  test('several in one run, each with its place and what was expected', () => {
    const text = [
      'Boat [-> object]',
      'Boat [0:1] has Name [1:*];',
      'Name matches [20]',
      '  keywrd "name";',
      '  constant { extract "(a"; context 5; };',
      '  keyword "[b";',
      '  lexicon "none.txt";',
    ]
    expect(errors(text.join('\n'))).toEqual([
      'test.onto:1:17: error: expected “;” at the end of this line',
      expect.stringMatching(/^test.onto:4:3: error: expected a clause .* found “keywrd”. Did you mean “keyword”\?$/),
      'test.onto:5:36: error: expected a "pattern" in double quotes, found “5”',
      'test.onto:6:11: error: expected a regular expression: unterminated character class',
      'test.onto:7:11: error: cannot read the lexicon “none.txt”: there is no such file',
    ])
  })

  test.each([
    ['', '1:1: error: expected an object of interest'],
    ['Boat [-> object];', '1:1: error: expected an attribute'],
    [`${HEAD}Ship [-> object];`, '3:1: error: the object of interest is already “Boat”'],
    [`${HEAD}Boat [2:1] has Mast [1:*];`, '3:7: error: expected [min:max]'],
    [`${HEAD}Boat has Mast;`, '3:6: error: expected “matches” or a participation constraint'],
    [`${HEAD}Boat [0:1] has Name [1:*];`, '3:16: error: “Name” is already related'],
    [`${HEAD}Car [0:1] has Wheel [1:*];`, '3:1: error: neither “Car” nor “Wheel” is related'],
    [`${HEAD}Boat [0:1] has source [1:*];`, '3:16: error: this name is needed'],
    [
      `${HEAD}Nme matches keyword "a";`,
      '3:1: error: “Nme” is in no relationship set with “Boat”. Did you mean “Name”?',
    ],
    [`${HEAD}Name machtes [3]\n keyword "a";`, '3:6: error: expected “matches”'],
    [`${HEAD}${NAME}${NAME}`, '4:1: error: “Name” already has a frame, on line 3'],
    [
      `${HEAD}Name matches like monye; range 1 to 2;`,
      '3:19: error: expected the name of a frame, found “monye”. Did you mean “money”?',
    ],
    [`${HEAD}frame a like a;`, '3:14: error: the frame “a” is like itself'],
    [`${HEAD}Name matches range 1 to 2;`, '3:14: error: “range” needs a frame of type number or quantity'],
    [`${HEAD}Name matches keyword "a;\n`, '3:22: error: expected a closing "'],
    [`${HEAD}Name matches keyword “a”;`, '3:22: error: expected straight double quotes'],
    [`${HEAD}Name matches keyword "a" "b";`, '3:26: error: expected “,” or “;”'],
    [`${HEAD}Name matches constant { context "a"; };`, '3:38: error: expected “extract”'],
    [`${HEAD}Name matches\n  ...`, '4:3: error: expected a name, a number or a "string", found “...”'],
    [`${HEAD}/* open`, '3:1: error: expected “*/”'],
  ])('%j gives one', (text, message) => {
    expect(errors(text)).toEqual([expect.stringContaining(`test.onto:${message}`)])
  })

  test.each([
    ['$\\d+', '$ means the end of the text'],
    ['(a+)+b', 'a repetition inside a repetition'],
  ])('the pattern %s gets a warning', (pattern, message) => {
    const { ontology, messages } = compile(`${HEAD}Name matches constant { extract "${pattern}"; };`)
    expect(ontology).toBeDefined()
    expect(messages).toEqual([expect.stringContaining(message)])
  })
})

test('comments, CRLF and an escaped quote are read', () => {
  const text = `# one\r\n${HEAD}/* two\r\nlines */ Name matches // three\r\n constant { extract "\\d+\\""; }\r\n example "a 12\\" hull" -> "12\\""; end;`
  expect(runExamples(ontologyOf(text))).toMatchObject([{ passed: true, found: ['12"'], line: 7 }])
})

test('an example that fails says what was found', () => {
  const ontology = ontologyOf(
    `${HEAD}Name matches constant { extract "gull"; }; example "a gull" -> "tern"; example "gull" -> none;`,
  )
  expect(runExamples(ontology)).toMatchObject([
    { passed: false, expected: ['tern'], found: ['gull'] },
    { passed: false, expected: [], found: ['gull'] },
  ])
})

test.each([carAds, phonePlans])('the examples of $name pass', (ontology) => {
  const results = runExamples(ontology)
  expect(results.length).toBeGreaterThan(15)
  expect(results.filter(({ passed }) => !passed)).toEqual([])
})
