// The pages of a print-and-play PDF. document.py supplies the contents, with lengths in millimetres.
#let kit = json(bytes(sys.inputs.box))
#let paper = kit.paper
#let margin = paper.margin * 1mm
#let picture(svg, ..size) = image(bytes(svg), format: "svg", ..size)
#let plural(count, word) = [#count #word#if count != 1 [s]]
#let hairline = 0.3pt + luma(90)

#set document(title: kit.title)
#set text(font: "Libertinus Serif", size: 11pt)
#set page(width: paper.width * 1mm, height: paper.height * 1mm, margin: 18mm)

// Things of one size, edge to edge in the middle of the page, with cut marks around them.
#let cut-page(caption, things, columns, width, height, sideways: false) = {
  let rows = calc.ceil(things.len() / columns)
  let (across, down) = (columns * width, rows * height)
  page(margin: 0mm, flipped: sideways, {
    place(center + horizon, box(width: across, height: down, {
      place(grid(columns: (width,) * columns, rows: (height,) * rows, ..things))
      for column in range(columns + 1) {
        for y in (-4mm, down + 1mm) { place(dx: column * width, dy: y, line(length: 3mm, angle: 90deg, stroke: hairline)) }
      }
      for row in range(rows + 1) {
        for x in (-4mm, across + 1mm) { place(dx: x, dy: row * height, line(length: 3mm, stroke: hairline)) }
      }
    }))
    place(bottom + center, dy: -5mm, text(7.5pt, fill: luma(80))[#kit.title · #caption])
  })
}

#let across(width) = calc.floor((paper.width * 1mm - 2 * 10mm) / width)
#let a-page(width, height) = across(width) * calc.floor((paper.height * 1mm - 2 * margin) / height)
#let cut-out(caption, things, width, height) = {
  for some in things.chunks(a-page(width, height)) { cut-page(caption, some, calc.min(across(width), some.len()), width, height) }
}

#let card-size = (63mm, 84mm)
#let card-pages = calc.ceil(kit.cards.len() / a-page(..card-size))

// The largest of these sizes at which the words fit.
#let fitted(sizes, body) = layout(room => {
  let size = sizes.find(size => measure(block(width: room.width, text(size, body))).height <= room.height)
  text(if size == none { sizes.last() } else { size }, body)
})

// The cover.
#align(center)[
  #text(30pt, weight: "bold", kit.title)

  #text(13pt, kit.blurb)

  #if kit.boards != () { picture(kit.boards.first().picture, height: 72mm, width: 100%, fit: "contain") }
]
#for paragraph in kit.how { par(paragraph) }
#block(inset: 4mm, width: 100%, stroke: hairline, radius: 2mm)[
  *For #kit.players players.* Print at 100%, on one side#if kit.cards != () [ except for the card backs], and cut along the marks. #if kit.bring != "" [You also need #kit.bring.]
  #for board in kit.boards [- #board.title: #plural(board.columns * board.rows, "page")#if board.columns * board.rows > 1 [, to trim and tape edge to edge]]
  #if kit.cards != () [- #plural(kit.cards.len(), "card"), for card stock or sleeves]
  #if kit.cards != () [- A page of card backs, to print on the reverse of #if card-pages == 1 [the page] else [each of the #card-pages pages] of cards]
  #if kit.counters != () [- #plural(kit.counters.len(), "counter")]
  #if kit.sheets != () [- #plural(kit.sheets.len(), "record sheet")]
  - The rulebook
  #if kit.settings != () [Some settings change the rules. They are listed at the top of the rulebook.]
]
#if kit.warning != "" { block(inset: 4mm, width: 100%, stroke: 1.2pt, radius: 2mm)[*Check the parts.* #kit.warning] }
#text(9pt)[#kit.credit Made with Tablewright. Icons by the artists of game-icons.net, CC BY 3.0.]

#for board in kit.boards {
  let (width, height) = (board.width * 1mm / board.columns, board.height * 1mm / board.rows)
  for row in range(board.rows) {
    for column in range(board.columns) {
      let whole = box(width: board.width * 1mm, height: board.height * 1mm, picture(board.picture, width: 100%))
      let tile = box(width: width, height: height, clip: true, place(top + left, dx: -column * width, dy: -row * height, whole))
      let caption = [#board.title, row #(row + 1) of #board.rows, column #(column + 1) of #board.columns]
      cut-page(caption, (tile,), 1, width, height, sideways: board.sideways)
    }
  }
}

#let card(face) = pad(2mm, block(width: 100%, height: 100%, radius: 2.5mm, stroke: 0.8mm + rgb(face.colour), clip: true, {
  set align(center + horizon)
  set par(leading: 0.5em)
  grid(
    rows: (26mm, 13mm, 1fr),
    columns: 100%,
    block(width: 100%, height: 100%, fill: rgb(face.ground), stroke: (bottom: 0.3mm + rgb(face.colour)), picture(face.icon, height: 20mm)),
    pad(x: 2mm, y: 1mm, fitted((15pt, 13pt, 11pt, 9pt, 7pt), strong(face.name))),
    pad(x: 3mm, bottom: 2mm, align(top, fitted((12pt, 11pt, 10pt, 9pt, 8pt, 7pt, 6pt), face.text))),
  )
  // At the top left, where it shows in a fanned hand.
  let size = if face.corner.clusters().len() <= 3 { 20pt } else { 9pt }
  place(top + left, dx: 3mm, dy: 3mm, block(width: 16mm, align(left, text(size, fill: rgb(face.mark), strong(face.corner)))))
}))
// All backs are alike, and keep clear of the cuts, since no printer lines up two sides exactly.
#let back = pad(6mm, block(width: 100%, height: 100%, radius: 2.5mm, stroke: 0.6mm + luma(110), inset: 1.5mm, {
  block(width: 100%, height: 100%, radius: 1.5mm, stroke: hairline, inset: 3mm, align(center + horizon, {
    fitted((18pt, 14pt, 11pt, 8pt), text(fill: luma(70), hyphenate: true, strong(kit.title)))
  }))
}))
#if kit.cards != () {
  // The last page is filled out with gaps, so that its cards lie where the backs do.
  let gaps = ([],) * (card-pages * a-page(..card-size) - kit.cards.len())
  cut-out("Cards", kit.cards.map(card) + gaps, ..card-size)
  cut-out("Card backs", (back,) * a-page(..card-size), ..card-size)
}

#let side = kit.counter * 1mm
#let token(piece) = block(width: side, height: side, stroke: 0.2pt + luma(200), {
  place(top + center, picture(piece.picture, width: side * 0.8))
  place(bottom + center, block(width: side - 1mm, height: side * 0.24, align(center + horizon, {
    set par(leading: 0.2em)
    fitted((7pt, 6pt, 5pt, 4pt), piece.name)
  })))
})
#cut-out("Counters", kit.counters.map(token), side, side)

#if kit.sheets != () {
  page(for sheet in kit.sheets {
    block(width: 100%, inset: 4mm, stroke: hairline, radius: 2mm, breakable: false, {
      text(14pt, strong(sheet.title))
      if sheet.note != "" { par(text(9.5pt, sheet.note)) }
      let field(name) = block(width: 100%, height: 15mm, stroke: hairline, inset: 1.2mm, text(8.5pt, name))
      grid(columns: (1fr,) * 6, gutter: 2mm, ..sheet.boxes.map(field))
      for name in sheet.lines { block(width: 100%, above: 5mm, inset: (bottom: 1.2mm), stroke: (bottom: hairline), text(9pt, name)) }
    })
  })
}

// The rulebook, from its Markdown tree.
#let written(node) = {
  let parts = node.children.map(written)
  let inside = parts.join()
  let kind = node.kind
  if kind == "heading" { heading(level: int(node.tag.last()), inside) }
  else if kind == "paragraph" { inside + parbreak() }
  else if kind == "bullet_list" { list(tight: false, spacing: 0.9em, ..parts) }
  else if kind == "ordered_list" { enum(..parts) }
  else if kind == "strong" { strong(inside) }
  else if kind == "em" { emph(inside) }
  else if kind == "code_inline" and node.text in kit.titles { emph(kit.titles.at(node.text)) }
  else if kind == "code_inline" { raw(node.text) }
  else if kind in ("fence", "code_block") { raw(node.text, block: true) }
  else if kind in ("softbreak", "hardbreak") { " " }
  else if kind == "table" {
    let rows = node.children.map(part => part.children).flatten().map(row => row.children.map(written))
    set text(9pt)
    table(columns: rows.first().len(), stroke: (x: none, y: hairline), table.header(..rows.first().map(cell => strong([#cell]))), ..rows.slice(1).flatten())
  }
  else if parts == () { node.text }
  else { inside }
}
#set page(numbering: "1")
#counter(page).update(1)
#set text(10.5pt)
#if kit.settings != () {
  block(inset: 4mm, width: 100%, stroke: 1.2pt, radius: 2mm)[
    *Play with these settings.* Where the rules below say otherwise, this box is right.
    #list(..kit.settings.map(setting => [#strong(setting.words) #setting.help]))
  ]
}
#written(kit.rulebook)
