import { describe, expect, test } from 'vitest'
import { extract } from '../helpers'
import { cards, jobs, products } from './helpers'

/** Its class names say nothing, so only the words can help. */
const listing = (language, heading, records) =>
  `<html lang=${language}>${cards(heading, 'z7f', (facts) => facts.map((fact, at) => `<p class=x${at}k>${fact}</p>`).join(''), records)}`

describe('a shop', () => {
  test.each([
    ['vi', 'Sản phẩm', 'Mã SP', 'Giá gốc: 90.000đ', 'Giá bán: #.000đ', 'Còn hàng', 'Tạm hết hàng', '61000 | VND'],
    ['el', 'Προϊόντα', 'ΚΩΔΙΚΟΣ', 'Αρχική τιμή: 90 €', 'Τιμή: # €', 'Σε απόθεμα', 'ΕΞΑΝΤΛΗΘΗΚΕ', '61 | EUR'],
    ['ro', 'Produse', 'Cod produs', 'Preţ vechi: 90 lei', 'Pret: # lei', 'In stoc', 'Nu este in stoc', '61 | RON'],
    ['he', 'מוצרים', 'מק"ט', 'מחיר קודם: 90 ש"ח', 'מחיר: # ש"ח', 'במלאי', 'לא במלאי', '61 | ILS'],
    ['th', 'สินค้า', 'รหัสสินค้า', 'ราคาเดิม: 90 บาท', 'ราคา: # บาท', 'มีสินค้า', 'ไม่มีสินค้า', '61 | THB'],
  ])(
    'in %s gives the code, the present price and what is sold out',
    (language, heading, sku, old, price, has, lacks, paid) => {
      const facts = (at, stock) => [`${sku}: AB-10${at}`, old, price.replace('#', `6${at}`), stock]
      const page = listing(language, heading, {
        'Tefal Uno': facts(0, has),
        'Philips Daily': facts(1, lacks),
        'Braun Multiquick': facts(2, has),
      })
      expect(extract(page, products).lines('Sku', 'Price', 'PriceUnit', 'Availability')[1]).toBe(
        `AB-101 | ${paid} | Out of stock`,
      )
    },
  )
})

describe('a job board', () => {
  test.each([
    [
      'id',
      'Lowongan',
      'Penuh waktu',
      'Batas lamaran',
      'Diposting',
      'Rp 4 juta s/d 6 juta per bulan',
      '4000000 | 6000000 | month',
    ],
    ['hu', 'Állások', 'Teljes munkaidő', 'Jelentkezési határidő', 'Feladva', '400 000 Ft-tól', '400000 |  |'],
    ['fi', 'Työpaikat', 'Kokoaikainen', 'Haku päättyy', 'Julkaistu', '3 000 - 3 500 e/kk', '3000 | 3500 | month'],
    ['fa', 'استخدام', 'تمام\u200cوقت', 'مهلت', 'تاریخ انتشار', 'از ۲۵ میلیون تومان ماهانه', '25000000 |  | month'],
    [
      'sr',
      'Poslovi',
      'Puno radno vreme',
      'Rok za prijavu',
      'Objavljeno',
      '450 do 600 dinara po satu',
      '450 | 600 | hour',
    ],
  ])(
    'in %s gives the pay, and tells the deadline from the day of posting',
    (language, heading, type, closes, posted, pay, parts) => {
      const facts = (at) => [pay, type, `${closes}: 2${at}.04.2026`, `${posted}: 2${at}.03.2026`]
      const page = listing(language, heading, {
        'Java Developer': facts(0),
        'Data Analyst': facts(1),
        'Sales Manager': facts(2),
      })
      const result = extract(page, jobs)
      expect(result.lines('EmploymentType', 'Posted', 'Closes')[0]).toBe('Full-time | 2026-03-20 | 2026-04-20')
      expect(result.lines('SalaryLow', 'SalaryHigh', 'SalaryPeriod')[0]).toBe(parts)
    },
  )
})

test.each([
  ['da', 'Læs mere om vores varer, og køb dem hos os. Vi sender til hele landet.', 'Ikke på lager'],
  ['id', 'Lihat semua produk yang kami jual untuk kamu.', 'Stok habis'],
  ['hu', 'Az összes termék egy helyen, és még több ajánlat.', 'Elfogyott'],
  ['bg', 'Вижте всички продукти, които са в нашия магазин.', 'Изчерпан'],
])('small words tell %s where a template says English', (_, text, stock) => {
  const page = listing('en', text, {
    'Tefal Uno': ['60 €', stock],
    'Philips Daily': ['61 €', stock],
    'Braun Multiquick': ['62 €', stock],
  })
  expect(extract(page, products).column('Availability')[0]).toBe('Out of stock')
})
