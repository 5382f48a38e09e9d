package web

import (
	"fmt"
	"slices"

	"invader/internal/board"
	"invader/internal/dialogue"
	"invader/rules"
)

// planet is a node of a board that has figures.
type planet struct {
	Areas      []area      `json:"areas"`
	Paths      []path      `json:"paths"`
	Operations []operation `json:"operations"`
}

// place is what an area and a path have in common.
type place struct {
	ID      string   `json:"id"`
	Number  int      `json:"number"`
	Says    string   `json:"says"` // all of it, in words
	Side    badge    `json:"side,omitzero"`
	Units   []figure `json:"units"`
	Limit   int      `json:"limit"`
	Changed bool     `json:"changed,omitempty"`
}

type area struct {
	place
	Yield    string  `json:"yield"`
	Resource int     `json:"resource"`
	Spent    string  `json:"spent,omitempty"`  // "partly" or "fully"
	Admits   string  `json:"admits,omitempty"` // the one layer that may enter
	Base     badge   `json:"base,omitzero"`
	Unlisted bool    `json:"unlisted,omitempty"`
	Stale    bool    `json:"stale,omitempty"`
	Battle   bool    `json:"battle,omitempty"`
	Aimed    []badge `json:"aimed,omitempty"` // whose operations aim at it
	Captive  bool    `json:"captive,omitempty"`
}

type path struct {
	place
	Active bool `json:"active,omitempty"`
}

type operation struct {
	Side badge  `json:"side"`
	Name string `json:"name"`
	Says string `json:"says"`
}

func (s scene) galaxy() (nodes []node, links []link) {
	v := s.Voice
	for p := range v.Planets.All() {
		world, shown := &v.Worlds[p], &planet{Paths: []path{}}
		for a := range world.Areas.All() {
			shown.Areas = append(shown.Areas, s.area(a))
		}
		for path := range world.Paths.All() {
			shown.Paths = append(shown.Paths, s.path(path))
		}
		shown.Operations = each(dialogue.Operations(v, board.Only(p)), s.operation)
		nodes = append(nodes, node{
			ID: v.Tile(p).ID, Name: v.Tile(p).Title, Says: v.LookAtPlanet(p)[0], Planet: shown,
		})
		for q := range (world.Routes & board.FirstN[board.Planet](int(p))).All() {
			route := link{From: int(q), To: int(p), Barred: !v.Passable(q).Has(p)}
			if v.Transports(q).Has(p) {
				route.Carrier = s.badge(board.Player)
			}
			links = append(links, route)
		}
	}
	return nodes, links
}

// keyTo explains those marks that are on some planets now.
func (s scene) keyTo(planets []node) (key []sign) {
	explain := func(symbol, name string, bears func(area) bool) {
		if slices.ContainsFunc(planets, func(n node) bool { return slices.ContainsFunc(n.Planet.Areas, bears) }) {
			key = append(key, sign{Symbol: symbol, Name: s.Voice.Say(name)})
		}
	}
	explain("?", "Your {units}, as last listed", func(a area) bool { return a.Stale })
	explain("◎", "An operation's target", func(a area) bool { return a.Aimed != nil })
	explain("⚑", "A captive", func(a area) bool { return a.Captive })
	explain("↑", "For flying {units} only", func(a area) bool { return a.Admits == "flying" })
	explain("↓", "For ground {units} only", func(a area) bool { return a.Admits == "ground" })
	return key
}

var spent = map[rules.Depletion]string{rules.PartlyDepleted: "partly", rules.FullyDepleted: "fully"}

func (s scene) area(a board.Area) area {
	v, site, units := s.Voice, s.Voice.Site(a), s.Voice.Garrison(a).DearestFirst()
	shown := area{
		place: place{
			ID: v.AreaID(a), Number: v.Number(a), Says: v.LookAtArea(a), Side: s.badge(v.Occupant(a)),
			Units: s.figures(units.Units(), v.Occupant(a)), Limit: v.Limit(a), Changed: s.Changed[a.Place()],
		},
		Yield: dialogue.Yield(v.Book, site), Resource: int(site.Yield), Base: s.badge(v.Base(a)),
		Spent:    spent[v.Depletion(a)],
		Unlisted: v.Unlisted(a), Stale: v.Stale(a), Battle: v.Battle.Open && v.Battle.Area == a,
	}
	if site.Admits != board.AnyLayer {
		shown.Admits = site.Admits.String()
	}
	for _, o := range dialogue.Operations(v, v.Planets) {
		if o.Op.Target == a.Place() {
			shown.Aimed = append(shown.Aimed, s.badge(o.Side))
		}
	}
	for side := range v.Sides.All() {
		shown.Captive = shown.Captive || v.HQ != nil && v.HQ.Corps[side].Captive == a.Place()
	}
	return shown
}

func (s scene) path(p board.Path) path {
	v, side := s.Voice, s.Voice.Owner(p)
	shown := path{place: place{
		ID: rules.PathID(p), Number: int(p) + 1, Says: v.LookAtPath(p), Side: s.badge(side),
		Units: s.figures(v.Line(p).Units(), side), Changed: s.Changed[p.Place()],
	}}
	if side != board.Nobody {
		shown.Limit, shown.Active = v.LineLimit(side), v.Seats[side].Active == p
	}
	return shown
}

func (s scene) operation(o dialogue.Operation) operation {
	name := s.Voice.Mission(o.Op.Mission)
	if o.Op.Due > 0 {
		name += fmt.Sprintf(" (%d)", max(1, o.Op.Due-s.Voice.Played))
	}
	return operation{s.badge(o.Side), name, s.Voice.Operation(o.Side, o.Op) + " " + s.Voice.Counter(o.Op)}
}
