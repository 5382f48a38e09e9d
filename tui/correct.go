package tui

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"invader/internal/board"
	"invader/internal/names"
	"invader/internal/notation"
	"invader/paths"
	"invader/rules"
)

// correct opens the board for changing any fact in place.
func (p *play) correct() {
	k := p.pick("Look or correct", placesOf(p.Areas, p.Paths), func(place board.Place) {
		if a, ok := place.Area(); ok {
			p.correctArea(a)
		} else if path, ok := place.Path(); ok {
			p.correctPath(path)
		}
	})
	k.more = []binding{keyTab.does(p.Say("score, {buildings}…"), p.correctGame)}
}

func (p *play) sideName(side board.Side) string {
	if side == board.Nobody {
		return p.look.dim.Render("none")
	}
	return p.look.name(p.Table, side)
}

// sideMenu asks for one of some sides, or for nobody.
func (p *play) sideMenu(title string, sides board.Set[board.Side], chosen func(board.Side)) {
	var items []item
	for side := range (sides | board.Only(board.Nobody)).All() {
		items = append(items, item{label: either(side == board.Nobody, "Nobody", p.sideName(side)), do: func() { p.pop(); chosen(side) }})
	}
	p.choose(p.Say(title), "", items...)
}

// number is a menu line for a number that is set at once. Choosing it asks for the number.
func (p *play) number(label string, n int, fact func(n int) notation.Settable) item {
	return item{label: label, value: fmt.Sprint(n), adjust: func(by int) { p.amend(fact(max(0, n+by))) }, do: func() {
		p.ask(label+": ", "", func(text string) {
			n, err := strconv.Atoi(strings.TrimSpace(text))
			if err != nil || n < 0 || n > board.MaxPoints {
				p.failed(fmt.Errorf("%s is not a number from 0 to %d", names.Quote(text), board.MaxPoints))
				return
			}
			p.pop()
			p.amend(fact(n))
		})
	}}
}

func (p *play) correctArea(a board.Area) {
	everyone := p.Sides | board.Only(board.Player)
	p.form(p.ShortArea(a), func() []item {
		return slices.Concat([]item{
			{label: p.Say("{Units}"), value: p.sideName(p.Occupant(a)), do: func() {
				p.sideMenu("Whose {units}?", everyone, func(side board.Side) { p.correctGarrison(a, side) })
			}},
			{label: p.Say("{Base}"), value: p.sideName(p.Base(a)), do: func() {
				p.sideMenu("Whose {base}?", everyone, func(side board.Side) { p.amend(&notation.BaseFact{Area: a, Side: side}) })
			}},
			{label: p.Say("{Depleted}"), value: [...]string{rules.Fresh: "no", rules.PartlyDepleted: "partly", rules.FullyDepleted: "yes"}[p.Depletion(a)], adjust: func(by int) {
				p.amend(&notation.DepletedFact{Area: a, Depletion: p.stepDepletion(a, by)})
			}},
		}, p.siteItems(a), p.routeItems(p.PlanetOf(a)))
	})
}

// siteItems correct what is printed on a tile.
func (p *play) siteItems(a board.Area) []item {
	site := p.Site(a)
	reprint := func(change func(s *paths.Site, by int)) func(int) {
		return func(by int) {
			changed := site
			change(&changed, by)
			p.amend(&notation.SiteFact{Area: a, Site: changed})
		}
	}
	const about = "If your tile differs from the pack's."
	return []item{
		{label: "Yields", value: p.Resources[site.Yield].Title, about: about, adjust: reprint(func(s *paths.Site, by int) {
			s.Yield = board.Resource(around(int(s.Yield), by, len(p.Resources)))
		})},
		{label: "Amount", value: fmt.Sprint(site.Amount), about: about, adjust: reprint(func(s *paths.Site, by int) {
			s.Amount = uint8(clamp(int(s.Amount)+by, 0, paths.MaxAmount))
		})},
		{label: "Limit", value: fmt.Sprint(site.Limit), about: about, adjust: reprint(func(s *paths.Site, by int) {
			s.Limit = uint8(clamp(int(s.Limit)+by, 1, board.MaxAreaLimit))
		})},
		{label: "Admits", value: site.Admits.String(), about: about, adjust: reprint(func(s *paths.Site, by int) {
			s.Admits = cycle([]board.Layer{board.AnyLayer, board.Ground, board.Flying}, s.Admits, by)
		})},
	}
}

func (p *play) routeItems(from board.Planet) (items []item) {
	for to := range (p.Planets &^ board.Only(from)).All() {
		joined := p.Worlds[from].Routes.Has(to)
		items = append(items, item{label: p.Say("{Route} to %s", p.Tile(to).Title), value: p.look.tick(joined), do: func() {
			p.amend(&notation.RouteFact{From: from, To: to, Joined: !joined})
		}})
	}
	return items
}

func (p *play) correctGarrison(a board.Area, side board.Side) {
	if side == board.Nobody {
		p.amend(&notation.AreaFact{Area: a})
		return
	}
	units := either(side == p.Occupant(a), *p.Garrison(a), board.Force{})
	m := p.compose(p.ShortArea(a), &units, p.admitted(side, a), p.Limit(a))
	m.verb, m.confirm = "done", func() {
		p.settle(&notation.AreaFact{Area: a, Side: either(units.Len() == 0 && side.Invades(), board.Nobody, side), Units: units})
	}
}

func (p *play) correctPath(path board.Path) {
	p.form(names.Capital(p.Path(path)), func() []item {
		items := []item{{label: p.Say("{Line}"), value: p.sideName(p.Liner(path)), do: func() {
			p.sideMenu("Whose {line}?", p.Sides, func(side board.Side) { p.correctLine(path, side) })
		}}}
		if p.Line(path).Len() > 1 {
			items = append(items, item{label: p.Say("Reorder the {line}"), do: func() { p.reorder(path) }})
		}
		for side := range p.Sides.All() {
			items = append(items, item{label: "Active for " + p.Side(side), value: p.look.tick(p.Seats[side].Active == path), do: func() {
				p.amend(&notation.ActiveFact{Side: side, Path: path})
			}})
		}
		return items
	})
}

func (p *play) correctLine(path board.Path, side board.Side) {
	if side == board.Nobody {
		p.amend(&notation.LineFact{Path: path})
		return
	}
	units := either(side == p.Liner(path), *p.Line(path), board.Force{})
	m := p.compose(names.Capital(p.Path(path)), &units, p.Faction(side).Units, p.Faction(side).LineLimit)
	m.intro = func() string {
		return "From the front: " + either(units.Len() == 0, "nothing", p.Force(units.Units())) + "."
	}
	m.verb, m.confirm = "done", func() {
		p.settle(&notation.LineFact{Path: path, Side: either(units.Len() == 0, board.Nobody, side), Units: units})
	}
}

func (p *play) correctGame() {
	count := func(label string, c notation.Counter, n int) item {
		return p.number(label, n, func(n int) notation.Settable { return &notation.CountFact{Counter: c, N: n} })
	}
	p.form("Correct", func() []item {
		items := []item{
			count(p.Say("{Points}"), notation.Points, p.Score), count("Round", notation.Round, p.Round), count("Cards this round", notation.Dealt, p.Dealt),
			count("End cards played", notation.Ends, p.Ends), count("Last round, or 0", notation.LastRound, p.LastRound),
		}
		if p.Shields {
			items = append(items, item{label: p.Say("{Shield}"), value: p.look.tick(p.Shield), do: func() { p.amend(&notation.ShieldFact{On: !p.Shield}) }})
		}
		for side := range p.Sides.All() {
			for i, b := range p.Faction(side).Buildings {
				items = append(items, p.number(p.Side(side)+" "+b.Title, int(p.Seats[side].Levels[i]), func(n int) notation.Settable {
					return &notation.BuildingFact{Side: side, Building: board.Building(i), Level: n}
				}))
			}
		}
		return append(items, item{label: "Any other fact…", do: func() { p.command("set ") }})
	})
}
