package dialogue

import (
	"cmp"
	"slices"
	"strings"

	"invader/internal/names"
	"invader/rules/lang"
)

// Site is an area of a pack's own map, with what is there.
type Site struct {
	Name    string
	Colour  string // if the pack gives one
	Tags    []Sign
	Pieces  []Pieces // of each counter that is not 0 there, or has just changed
	Figures []Figure
}

// Sign is how something is shown on a map.
type Sign struct {
	Name, About string
	Symbol      string // a tag may have none
	Colour      string // as #rrggbb
	Drawn       bool   // the symbol is the pack's own, and not an initial
}

// Pieces is one counter's value in an area, or for a figure.
type Pieces struct {
	Sign
	Count   int
	Changed bool
}

// Figure is something that stands in one area at a time.
type Figure struct {
	Sign
	Carries []Pieces // those of its counters that have a symbol
	Changed bool     // it has just come
}

// hues is the colours that signs take in turn, unless they are named after one.
var hues = []struct{ name, colour string }{
	{"red", "#e5534b"}, {"blue", "#5b9cf5"}, {"green", "#4fc36b"}, {"yellow", "#e3c23c"},
	{"purple", "#a678f0"}, {"orange", "#f08c2e"}, {"pink", "#f078b8"}, {"grey", "#b0b6c0"},
}

// sign is how a counter, a member or a tag is shown. The first time, it goes into the key.
func (l *Ledger) sign(look lang.Look, id, name string) Sign {
	if i := slices.IndexFunc(l.Key, func(s Sign) bool { return s.Name == name }); i >= 0 {
		return l.Key[i]
	}
	s := Sign{Name: name, About: look.About, Symbol: look.Symbol, Colour: look.Colour, Drawn: look.Symbol != ""}
	for _, hue := range hues {
		if hue.name == id {
			s.Colour = cmp.Or(s.Colour, hue.colour)
		}
	}
	s.Colour = cmp.Or(s.Colour, hues[len(l.Key)%len(hues)].colour)
	taken := func(other Sign) bool { return other.Symbol == s.Symbol }
	for _, letter := range name {
		if s.Symbol == "" || !s.Drawn && slices.ContainsFunc(l.Key, taken) {
			s.Symbol += strings.TrimSpace(string(letter))
		}
	}
	l.Key = append(l.Key, s)
	return s
}

// survey puts the counters that belong on a map there.
func (l *Ledger) survey(p *lang.Program) {
	l.Map = make([]Site, len(p.Map.Areas))
	for _, c := range l.Counters {
		if !c.Stands() && slices.Contains(c.Per, lang.Area) {
			l.scatter(p, c)
		}
	}
	for a, id := range p.Map.Areas {
		site := &l.Map[a]
		site.Name, site.Colour = p.Title(id), p.Looks[id].Colour
		for _, tag := range p.Map.Tags[a] {
			sign := Sign{Name: lang.Noun(tag)}
			if p.Looks[tag].Symbol != "" {
				sign = l.sign(p.Looks[tag], tag, sign.Name)
			}
			site.Tags = append(site.Tags, sign)
		}
	}
	for _, c := range l.Counters {
		if c.Stands() {
			l.stand(p, c)
		}
	}
}

// scatter sets out a counter that each area has. If a set has it too, each member gets a sign.
func (l *Ledger) scatter(p *lang.Program, c Counter) {
	where := slices.Index(c.Per, lang.Area)
	for _, t := range c.Tallies {
		idle := t.Value == 0 && !t.Changed
		if idle && c.Quiet {
			continue
		}
		id, name := c.ID, lang.Noun(c.ID)
		if len(c.Per) > 1 {
			id = p.Members(c.Per[1-where])[t.Owners[1-where]]
			name = lang.Noun(id) + " " + name
		}
		sign, site := l.sign(p.Looks[id], id, name), &l.Map[t.Owners[where]]
		if !idle {
			site.Pieces = append(site.Pieces, Pieces{sign, int(t.Value), t.Changed})
		}
	}
}

// stand sets out the owners of a counter that holds an area.
func (l *Ledger) stand(p *lang.Program, c Counter) {
	for i, t := range c.Tallies {
		id := c.ID
		if len(c.Per) > 0 {
			id = p.Members(c.Per[0])[t.Owners[0]]
		}
		figure := Figure{Changed: t.Changed}
		for _, other := range l.Counters {
			if held := other.Tallies; other.Carried && slices.Equal(other.Per, c.Per) {
				sign := l.sign(p.Looks[other.ID], other.ID, lang.Noun(other.ID))
				figure.Carries = append(figure.Carries, Pieces{sign, int(held[i].Value), held[i].Changed})
			}
		}
		figure.Sign = l.sign(p.Looks[id], id, cmp.Or(t.Whose, names.Title(id)))
		l.Map[t.Value].Figures = append(l.Map[t.Value].Figures, figure)
	}
}

// carried tells whether a counter has a symbol, and belongs to figures that stand on the map.
func carried(p *lang.Program, c *lang.Counter) bool {
	alike := func(other *lang.Counter) bool {
		return other.Stands() && !other.Hidden && slices.Equal(other.Per, c.Per)
	}
	return c.Per != nil && !c.Stands() && p.Looks[c.ID].Symbol != "" && slices.ContainsFunc(p.Counters, alike)
}
