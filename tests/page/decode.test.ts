import { expect, test } from 'vitest'
import { decodePage, decodeText } from '../../src-core/page/decode'

const latin = (text) => Buffer.from(text, 'latin1')
const utf16 = (text) => Buffer.from(text, 'utf16le')
const textOf = (bytes, charset) => decodePage(bytes, charset).text

test.each([
  ['undeclared UTF-8', Buffer.from('<p>Café €5')],
  ['undeclared Windows-1252', latin('<p>Caf\xe9 \x805')],
  ['iso-8859-1, which means Windows-1252', latin('<meta charset="iso-8859-1"><p>Caf\xe9 \x805')],
  [
    'a http-equiv meta',
    latin('<meta http-equiv=Content-Type content="text/html; charset=iso-8859-15"><p>Caf\xe9 \xa45'),
  ],
  ['a meta past the first 1,024 bytes', latin(`<!--${' '.repeat(2000)}--><meta charset=iso-8859-15><p>Caf\xe9 \xa45`)],
  ['a meta that says UTF-16, which means UTF-8', Buffer.from('<meta charset="utf-16"><p>Café €5')],
  ['a byte order mark against the meta', Buffer.from('\ufeff<meta charset="koi8-r"><p>Café €5')],
  ['UTF-16LE with a mark', utf16('\ufeff<p>Café €5')],
  ['UTF-16BE with a mark', utf16('\ufeff<p>Café €5').swap16()],
  ['UTF-16 without a mark', utf16('<p>Café €5')],
])('%s', (_, bytes) => {
  expect(textOf(bytes)).toMatch(/^(<[^p][^]*>)?<p>Café €5$/)
})

test('the header’s charset wins over the meta', () => {
  expect(textOf(latin('<meta charset=utf-8>\xe0'), 'windows-1251')).toContain('а')
})

test('a multi-byte encoding is read', () => {
  expect(textOf(latin('<meta charset=Shift_JIS>\x93\xfa\x96\x7b'))).toContain('日本')
})

test('a page saved in another encoding than its meta says is read as it is, with a warning', () => {
  const { text, warnings } = decodePage(latin('<meta charset=utf-8>\xa37,995'))
  expect(text).toContain('£7,995')
  expect(warnings).toEqual([expect.stringContaining('its bytes are windows-1252')])
  expect(textOf(Buffer.from('<meta charset=iso-8859-1>£7,995'))).toMatch(/>£7,995$/)
})

test('UTF-8 cut in the middle of a character is still UTF-8', () => {
  const { text, warnings } = decodePage(Buffer.from('<p>£7 €').subarray(0, -1))
  expect(text).toBe('<p>£7 \ufffd')
  expect(warnings).toEqual([expect.stringContaining('1 character could not be read')])
})

test('binary files are refused by name where they have one', () => {
  expect(() => decodePage(latin('%PDF-1.7 ...'))).toThrow('a PDF document')
  expect(() => decodePage(Uint8Array.from({ length: 512 }, (_, index) => (index * 37) % 256))).toThrow('binary data')
})

test('a text file is not ruled by a meta that it mentions', () => {
  expect(decodeText(Buffer.from('// <meta charset=koi8-r> £'))).toContain('£')
  expect(decodeText(utf16('\ufeff£'))).toBe('£')
})

test('a byte order mark and the header are believed, whatever the bytes look like', () => {
  expect(decodePage(Buffer.from('<p>£7'), 'windows-1252').text).toBe('<p>Â£7')
  expect(decodePage(latin('\xef\xbb\xbf<p>\xa37')).encoding).toBe('UTF-8')
})
