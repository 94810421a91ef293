// A dealer's stock, as a table or as cards.
export const STOCK = [
  [2019, 'Ford', 'Focus', 41230, 9995],
  [2017, 'Honda', 'Civic', 62411, 11450],
  [2020, 'Kia', 'Rio', 18977, 12900],
  [2015, 'Audi', 'A4', 88104, 10750],
  [2018, 'Mazda', 'Miata', 27662, 17995],
  [2016, 'Toyota', 'Corolla', 70318, 8995],
].map(([Year, Make, Model, Mileage, Price]) => ({ Year, Make, Model, Mileage, Price }))

export const COLUMNS = ['Year', 'Make', 'Model', 'Mileage', 'Price']

const shown = (car, name) =>
  name === 'Price'
    ? `$${car.Price.toLocaleString('en')}`
    : name === 'Mileage'
      ? car.Mileage.toLocaleString('en')
      : car[name]

/** `headers` is null for a table without. */
export const tableOf = (cars, columns = COLUMNS, headers = columns) =>
  `<h1>Used cars</h1><table>${headers ? `<tr><th>${headers.join('<th>')}` : ''}${cars.map((car) => `<tr><td>${columns.map((name) => shown(car, name)).join('<td>')}`).join('')}</table>`

export const cardsOf = (cars) =>
  `<h1>Used cars</h1><main>${cars.map((car) => `<article class="car"><h2>${car.Year} ${car.Make} ${car.Model}</h2><p class="price">${shown(car, 'Price')}</p><p class="odo">${shown(car, 'Mileage')} miles</p></article>`).join('')}</main>`

export const changed = (cars, changes) => cars.map((car) => ({ ...car, ...changes[car.Model] }))
