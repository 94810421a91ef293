import { describe, expect, test } from 'vitest'
import { carAds, extract } from '../helpers'
import { homes } from './helpers'

/** Three cards whose markup names nothing. Bars divide a card's lines, and `{a;b;c}` differs from card to card. */
function listing(language, heading, card) {
  const cards = [0, 1, 2].map((at) => {
    const [title, ...lines] = card.replace(/\{(.*?)\}/g, (_, choices) => choices.split(';')[at]).split(' | ')
    const rest = lines.map((line, place) => `<div class=q${place}z>${line}</div>`).join('')
    return `<div class=k2a><h3><a href="/i/${at + 101}">${title}</a></h3>${rest}</div>`
  })
  return `<html lang="${language}"><h1>${heading}</h1><div class=x9f>${cards.join('')}</div>`
}

/** One thing's own page. Bars divide its facts, and its sections' headings. */
function detail(language, title, facts, headings) {
  const list = facts.split(' | ').map((fact) => `<dt>${fact.replace(': ', '<dd>')}`)
  const sections = headings.split(' | ').map((heading) => `<h2>${heading}</h2><p>…</p>`)
  return `<html lang=${language}><title>${title}</title><h1>${title}</h1><dl>${list.join('')}</dl>${sections.join('')}`
}

describe('homes', () => {
  test.each([
    [
      'id',
      'Rumah dijual',
      'Rumah {asri;baru;luas} | Rp {850;920;975} Juta | Cicilan Rp {4;6;5} Juta/bulan | {3;4;2} KT | {2;3;1} KM | LT {120;150;95} m² | LB {90;110;60} m²',
      'House | 850000000 | 3 | 2 | 90',
    ],
    [
      'vi',
      'Bán căn hộ',
      'Căn hộ {đẹp;góc;mới} | {3,5;4,2;12} tỷ | {50;52,5;60} triệu/m² | {70;80;200} m² | {2;3;4} PN | {1;2;3} WC',
      'Apartment | 3500000000 | 2 | 1 | 70',
    ],
    [
      'el',
      'Πωλήσεις κατοικιών',
      '{Μεζονέτα;Διαμέρισμα;Μονοκατοικία} στο {Παγκράτι;Χαλάνδρι;Μαρούσι} | € {510;780;650}.000 | € {6.000;5.571;5.416}/τ.μ. | {85;140;120} m² | {2;4;3}υ/δ | {1;3;2}μπ',
      'Maisonette | 510000 | 2 | 1 | 85',
    ],
  ])('a card in %s', (language, heading, card, first) => {
    const found = extract(listing(language, heading, card), homes)
    expect(found.lines('Type', 'Price', 'Bedrooms', 'Bathrooms', 'Area')[0]).toBe(first)
  })

  test.each([
    [
      'ro',
      'Casă de vânzare',
      'Preţ: 210.000 € | Nr. camere: 4 | Dormitoare: 3 | Suprafață teren: 500 m² | Suprafață utilă: 120 m²',
      'Descriere | Caracteristici',
      '210000 | 3 | 120',
    ],
    [
      'nb',
      'Leilighet til salgs',
      'Totalpris: 4 712 000 kr | Prisantydning: 4 500 000 kr | Fellesgjeld: 100 000 kr | Tomteareal: 900 m² | Internt bruksareal: 55 m² | Soverom: 1',
      'Nøkkelinfo | Visning',
      '4500000 | 1 | 55',
    ],
  ])('a page about one in %s', (language, title, facts, headings, record) => {
    expect(extract(detail(language, title, facts, headings), homes).lines('Price', 'Bedrooms', 'Area')).toEqual([
      record,
    ])
  })

  test.each(['id', ''])('a distance is no number of bathrooms under lang="%s"', (language) => {
    const card = 'Villa {Sari;Indah;Dewi} | ${289;415;199},000 | {3;4;2} beds | Beach {5;2;7} km'
    expect(
      extract(listing(language, 'Villas', card), homes)
        .column('Bathrooms')
        .filter(Boolean),
    ).toEqual([])
  })
})

describe('cars', () => {
  test.each([
    [
      'he',
      'רכבים יד שנייה',
      '{טויוטה;יונדאי;מאזדה} | {2018;2016;2020} | {85;120;40},000 km | החזר חודשי {990;750;1,400} ₪ | {68;42;95},000 ₪',
      'Toyota | 2018 | 85000 | 68000',
    ],
    [
      'th',
      'รถมือสอง',
      '{ฮอนด้า City;โตโยต้า Vios;อีซูซุ D-Max} ปี {2018;2016;2020} | {85;120;40},000 กม. | ผ่อน {6,500;5,200;8,900} บาท | {359;299;559},000 บาท',
      'Honda | 2018 | 85000 | 359000',
    ],
    [
      'hu',
      'Eladó használtautók',
      '{Suzuki Swift;Opel Astra;Ford Focus} | {2018;2016;2020} | {85;120;40} 000 km | Önerő: {700;500;900} 000 Ft | {3 490;2 790;4 990} 000 Ft',
      'Suzuki | 2018 | 85000 | 3490000',
    ],
  ])('a card in %s', (language, heading, card, first) => {
    expect(extract(listing(language, heading, card), carAds).lines('Make', 'Year', 'Mileage', 'Price')[0]).toBe(first)
  })
})
