package sheets

import (
	"bytes"
	"crypto/sha256"
	_ "embed"
	"fmt"
	"html/template"
	"io"
	"slices"

	"invader/internal/names"
	"invader/rules"
)

//go:embed page.html
var pageTemplate string

// cardsPerLeaf is three rows of three, which fits both A4 and US Letter.
const cardsPerLeaf = 9

type page struct {
	*rules.Book
	Mat    *mat
	Sheets []Sheet
	Leaves [][]card
}

// card is an action card to cut out.
type card struct {
	ID, Letter, Buildings, Steps, Source string
	Orders                               []order
}

type order struct{ Emblem, Colour, Faction, Task string }

// HTML writes one page that needs no other file: any board of the pack's own, the sheets, and with the
// deck's, the action cards.
func HTML(out io.Writer, book *rules.Book, sheets []Sheet) error {
	t, err := template.New("page").Parse(pageTemplate)
	if err != nil {
		return err
	}
	w := writerOf(book)
	var cards []card
	if slices.ContainsFunc(sheets, func(s Sheet) bool { return s.ID == deckSheet }) {
		for i := range book.Deck.Cards {
			cards = append(cards, w.card(&book.Deck.Cards[i]))
		}
	}
	p := page{Book: book, Sheets: sheets, Leaves: slices.Collect(slices.Chunk(cards, cardsPerLeaf))}
	isGuide := func(s Sheet) bool { return s.ID == guideSheet }
	if book.Program.Map != nil && (book.Program.Guide == nil || slices.ContainsFunc(sheets, isGuide)) {
		p.Mat, p.Sheets = w.mat(), slices.DeleteFunc(slices.Clone(sheets), isGuide)
	}
	var text bytes.Buffer
	if err := t.Execute(&text, p); err != nil {
		return err
	}
	text.WriteString(seal(text.Bytes()))
	_, err = text.WriteTo(out)
	return err
}

// seal is a page's last line, which no longer fits once the page is edited.
func seal(text []byte) string {
	return fmt.Sprintf("<!-- invader tables %x -->\n", sha256.Sum256(text))
}

// IsOwnHTML tells whether a file is a page just as HTML wrote it.
func IsOwnHTML(file io.Reader) bool {
	const largest = 64 << 20
	text, err := io.ReadAll(io.LimitReader(file, largest))
	end := len(text) - len(seal(nil))
	return err == nil && end > 0 && string(text[end:]) == seal(text[:end])
}

func (w writer) card(c *rules.ActionCard) card {
	face := card{ID: c.ID, Steps: w.steps(c.Do), Source: w.Credit(c.Source)}
	for _, o := range c.Orders[:c.Count] {
		f := &w.Factions[o.Faction]
		face.Orders = append(face.Orders, order{f.Emblem, f.Colour, f.Title, w.Say("{" + o.Task.String() + "s}")})
	}
	if w.Deck.Letters > 1 {
		face.Letter = c.Letter.String()
	}
	face.Buildings = names.Capital(w.BuildingLetters(c.Buildings))
	return face
}
