package packs

import (
	"cmp"
	"encoding/hex"
	"slices"
	"strings"

	"invader/dice"
	"invader/factions"
	"invader/internal/board"
	"invader/internal/game"
	"invader/internal/names"
	"invader/internal/tomlfile"
	"invader/packs/language"
	"invader/rules"
)

// compiler turns merged files into a book. It goes on after a problem, so that one run finds them all.
type compiler struct {
	*tomlfile.Checker
	*rules.Book
	docs      []*tomlfile.Doc
	file      *packFile // that they make
	resources index
	factions  index
	units     map[string]board.Unit
	unitFiles []*tomlfile.Entry[unitFile] // by Unit
	compiled  []*factionCompiler
	language  *language.Compiler
	claims    []claim
	cutShort  []string // the factions whose starting lines the box cannot fill
	totals    int      // in all dice tables so far
}

// index finds things of one kind by name.
type index struct {
	what   string
	ids    []string
	places map[string]int
}

func indexOf[T any](what string, entries tomlfile.Named[T]) index {
	x := index{what: what, places: make(map[string]int, len(entries))}
	for i := range entries {
		x.ids = append(x.ids, entries[i].ID)
		x.places[entries[i].ID] = i
	}
	return x
}

// find reports an unknown name, unless it is blank: that was reported as missing or mistyped.
func (c *compiler) find(x index, name ref) (int, bool) {
	i, ok := x.places[name.ID]
	if !ok && name.Given() {
		c.Unknown(x.what, name, x.ids)
	}
	return i, ok
}

func nameOf[T any](e *tomlfile.Entry[T], title string) factions.Name {
	return factions.Name{ID: e.ID, Title: cmp.Or(title, names.Title(e.Spelled))}
}

// credit is the source of a whole with one of its parts. A mix is a house
// rule, so that nobody is credited with another's figures.
func credit(whole, part board.Source) board.Source {
	if whole != part {
		return board.House
	}
	return whole
}

func initial(title string) string {
	return strings.ToUpper(string([]rune(title + "?")[:1]))
}

// openRounds is when a simulated game stops, unless the pack says, if only the pack's own endings can decide it.
const openRounds = 100

func compile(checker *tomlfile.Checker, docs []*tomlfile.Doc) (*game.Rules, *packFile) {
	file := tomlfile.Merge[packFile](checker, docs...)
	g := &file.Game
	c := &compiler{Checker: checker, docs: docs, file: file, Book: &rules.Book{
		Name: g.Name, About: g.About, Invaders: g.Invaders, Target: g.Target, Overrun: g.Overrun,
		Colours: g.Colours, InvaderColours: cmp.Or(g.InvaderColours, g.Colours), EndCards: g.EndCards,
		OrdersPerRound: g.OrdersPerRound, UsualRounds: g.UsualRounds,
		Shields: g.Shield,
	}}
	c.checkParts()
	if c.Target == 0 && !g.Latest("usual_rounds").Given() {
		c.UsualRounds = openRounds
	}
	if c.InvaderColours > c.Colours {
		c.Add(g.Key("invader_colours"), "invaders use more colours than the box has; lower it, or raise game.colours")
	}
	c.ResearchDice, _ = dice.Parse(g.ResearchDice.ID) // a slip is reported with the tables
	c.compileWords()
	c.compileClaims()
	if c.has(boardPart) {
		c.compileResources()
		c.compileFactions()
		c.compileCombat()
		c.compilePlanets()
		c.fixSeats(&file.Setup)
		c.compileDeck()
	}
	c.compilePlayer()
	c.compileWritten()
	hq := c.compileHeadquarters()
	c.compileCredits()
	c.compileSetup()
	return &game.Rules{Book: c.Book, Headquarters: hq}, file
}

func termKeys() (keys []string) {
	for _, t := range rules.Terms {
		keys = append(keys, t.Key)
	}
	return keys
}

func (c *compiler) compileWords() {
	terms := slices.Clone(rules.Terms)
	known := termKeys()
	for _, w := range c.file.Words {
		if i := slices.Index(known, w.ID); i >= 0 {
			terms[i].One, terms[i].Many = w.Value.One, cmp.Or(w.Value.Many, w.Value.One+"s")
		} else {
			c.Unknown("word", w.Ref, known)
		}
	}
	c.Words = rules.NewWords(terms)
}

// compileResources puts the scoring resource first.
func (c *compiler) compileResources() {
	all := c.file.Resources
	scores := func(e tomlfile.Entry[resourceFile]) bool { return e.Value.Scores }
	if i := slices.IndexFunc(all, scores); i >= 0 {
		all = slices.Concat(all[i:i+1], all[:i], all[i+1:])
		if j := slices.IndexFunc(all[1:], scores); j >= 0 {
			c.Add(all[j+1].Value.At, "%s and %s both score; keep scores = true on one", all[0].ID, all[j+1].ID)
		}
	} else if len(all) > 0 {
		c.Add(all[0].At, "no resource scores; add scores = true to one")
	}
	c.resources = indexOf("resource", all)
	for _, r := range all {
		title := cmp.Or(r.Value.Name, r.Spelled)
		c.Resources = append(c.Resources, rules.Resource{
			Name: nameOf(&r, title), One: r.Value.One, Symbol: cmp.Or(r.Value.Symbol, initial(title)),
		})
	}
}

func (c *compiler) cost(amounts costFile) (cost board.Cost) {
	for _, a := range amounts {
		if i, ok := c.find(c.resources, a.Ref); ok {
			cost[i] = int16(a.Value)
		}
	}
	return cost
}

func (c *compiler) colour(text string, table at) string {
	digits, marked := strings.CutPrefix(text, "#")
	if rgb, err := hex.DecodeString(digits); !marked || err != nil || len(rgb) != 3 {
		c.Add(table.Key("colour"), `%s is not a colour; write it as "#rrggbb"`, names.Quote(text))
	}
	return text
}

func (c *compiler) dice(name ref) (dice.Dice, bool) {
	d, ok := dice.Parse(name.ID)
	if !ok {
		c.Add(name.At, `%s is not a roll; write it as "2d6", with up to %d dice of up to %d sides`,
			names.Quote(name.ID), dice.MaxCount, dice.MaxSides)
	}
	return d, ok
}
