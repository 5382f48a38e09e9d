package sim

import (
	"encoding/csv"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"invader/internal/names"
)

// CSV writes a row for each game of each variant.
type CSV struct {
	w        *csv.Writer
	variants []Variant
}

// NewCSV starts a batch's table with its header.
func NewCSV(w io.Writer, b *Batch) *CSV {
	c := &CSV{csv.NewWriter(w), b.Variants}
	c.write(strings.Split(header, ",")...)
	return c
}

const header = "variant,game,seed,player,planets,won,ending,points,rounds,decided,cards,battles,invader_orders,idle_orders,steps"

// MayReplace tells whether writing a table to a file would lose nothing but an earlier table.
func MayReplace(name string) bool {
	if info, err := os.Stat(name); err != nil || !info.Mode().IsRegular() || info.Size() == 0 || strings.EqualFold(filepath.Ext(name), ".csv") {
		return true
	}
	f, err := os.Open(name)
	if err != nil {
		return false
	}
	defer f.Close()
	start := make([]byte, len(header))
	_, err = io.ReadFull(f, start)
	return err == nil && string(start) == header
}

func (c *CSV) write(cells ...string) { _ = c.w.Write(cells) } // Close reports the error

// Add writes one game's rows.
func (c *CSV) Add(outcomes []Outcome) {
	for v := range outcomes {
		o, book, n := &outcomes[v], c.variants[v].Rules, strconv.Itoa
		var planets []string
		for _, tile := range o.Planets.Tiles() {
			planets = append(planets, book.Tiles[tile].ID)
		}
		won, ending := "0", o.Ending.String()
		if o.Won() {
			won = "1"
		} else if o.Broken != nil {
			ending = "broken"
		}
		c.write(text(c.variants[v].Name), n(o.Number), strconv.FormatUint(o.Seed, 10), text(book.Factions[o.Player].ID), text(strings.Join(planets, " ")),
			won, ending, n(o.Points), n(o.Rounds), n(o.Decided), n(o.Cards), n(o.Battles), n(o.Orders), n(o.Idle), n(o.Steps))
	}
}

// Close writes what is waiting, and gives the first error.
func (c *CSV) Close() error {
	c.w.Flush()
	return c.w.Error()
}

// text keeps a spreadsheet from taking a name for a formula or a number.
func text(name string) string {
	if name = names.Printable(name); name != "" && strings.ContainsRune("=+-@ 0123456789", rune(name[0])) {
		return "'" + name
	}
	return name
}
