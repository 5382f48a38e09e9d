package sim

import (
	"bufio"
	"cmp"
	"encoding/csv"
	"errors"
	"io"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"invader/internal/names"
	"invader/rules/event"
)

// CSV writes a row for each game of each variant.
type CSV struct {
	w        *csv.Writer
	variants []Variant
}

// NewCSV starts a batch's table with its header.
func NewCSV(w io.Writer, b *Batch) *CSV {
	c := &CSV{csv.NewWriter(w), b.Variants}
	first := header
	if b.hasAccents() {
		first = byteOrderMark + header
	}
	c.write(strings.Split(first, ",")...)
	return c
}

// byteOrderMark has Excel read a file as UTF-8. Other readers may trip on it, so plain ASCII goes without.
const byteOrderMark = "\uFEFF"

// hasAccents tells whether a name that could stand in the table goes beyond ASCII.
func (b *Batch) hasAccents() bool {
	var all []string
	for _, v := range b.Variants {
		all = append(all, v.Name)
		for i := range v.Rules.Factions {
			all = append(all, v.Rules.Factions[i].ID)
		}
		for i := range v.Rules.Tiles {
			all = append(all, v.Rules.Tiles[i].ID)
		}
		for _, e := range v.Rules.Program.Endings {
			all = append(all, e.ID)
		}
	}
	return strings.ContainsFunc(strings.Join(all, ""), func(r rune) bool { return r > unicode.MaxASCII })
}

const header = "variant,game,seed,player,planets,won,ending,points,rounds,decided," +
	"cards,battles,invader_orders,idle_orders,steps"

// IsOwnCSV tells whether a file is a table as CSV writes one: its columns and line ends, and its games in order.
// One that has been annotated, relabelled, sorted, thinned out or joined to another is somebody's work.
func IsOwnCSV(file io.Reader) bool {
	const (
		game      = `^("(?:[^"]|"")*"|[^",]*),(\d+),\d+,`
		result    = `(?:[01],[^,]*|,undecided),`
		onBoard   = `[^,]+,[^,]*,` + result + `\d+,\d+,\d*(?:,\d+){5}`
		boardless = `,,` + result + `,\d+,\d*,\d+,,,,\d+`
	)
	row := regexp.MustCompile(game + `(?:` + onBoard + `|` + boardless + `)\n$`)
	lines := bufio.NewReaderSize(file, 64<<10)
	top, _ := lines.ReadSlice('\n') // one that is cut short is not the header
	if strings.TrimPrefix(string(top), byteOrderMark) != header+"\n" {
		return false
	}
	var variants []string // of the first game, which every other repeats
	for first, last, rows := 0, 0, 0; ; rows++ {
		line, err := lines.ReadSlice('\n')
		if err != nil {
			return errors.Is(err, io.EOF) && len(line) == 0
		}
		cells := row.FindSubmatch(line)
		if cells == nil {
			return false
		}
		number, err := strconv.Atoi(string(cells[2]))
		if err != nil || last > 0 && number != last && number != last+1 {
			return false
		}
		first, last = cmp.Or(first, number), number
		if number == first {
			variants = append(variants, string(cells[1]))
		}
		if variants[rows%len(variants)] != string(cells[1]) {
			return false
		}
	}
}

func (c *CSV) write(cells ...string) { _ = c.w.Write(cells) } // Close reports the error

// Add writes one game's rows.
func (c *CSV) Add(outcomes []Outcome) {
	for v := range outcomes {
		c.add(&c.variants[v], &outcomes[v])
	}
}

// add leaves a cell empty if the pack has no such thing, or the game no such result.
func (c *CSV) add(v *Variant, o *Outcome) {
	book, n := v.Rules, strconv.Itoa
	var planets []string
	for _, tile := range o.Planets.Tiles() {
		planets = append(planets, book.Tiles[tile].ID)
	}
	won, ending, decided := "0", o.Ending.String(), n(o.Decided)
	switch {
	case o.Won():
		won = "1"
	case o.Broken != nil:
		ending = "broken"
	case o.Ending == event.Undecided:
		won, decided = "", ""
	}
	if o.endedAsWritten() {
		ending = text(book.Program.Endings[o.EndedBy].ID)
	}
	var player, points, battles, orders, idle string
	if book.HasBoard() {
		player, points = text(book.Factions[o.Player].ID), n(o.Points)
		battles, orders, idle = n(o.Battles), n(o.Orders), n(o.Idle)
	}
	c.write(text(v.Name), n(o.Number), strconv.FormatUint(o.Seed, 10), player, text(strings.Join(planets, " ")),
		won, ending, points, n(o.Rounds), decided, n(o.Cards), battles, orders, idle, n(o.Steps))
}

// Close writes what is waiting, and gives the first error.
func (c *CSV) Close() error {
	c.w.Flush()
	return c.w.Error()
}

// text keeps a spreadsheet from taking a name for a formula or a number.
func text(name string) string {
	name = names.Printable(name)
	if name != "" && strings.ContainsRune("=+-@ 0123456789", rune(name[0])) {
		return "'" + name
	}
	return name
}
