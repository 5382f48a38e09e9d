package language

import (
	"regexp"
	"slices"

	"invader/internal/board"
	"invader/internal/names"
	"invader/rules/lang"
)

// declareLanes links each lane's areas in a row.
func (c *Compiler) declareLanes(m *lang.Map) {
	var passed board.Areas // have an area ahead of them
	for _, file := range c.file.Lanes {
		lane := lang.Lane{ID: file.ID}
		for i, name := range file.Value.Areas {
			area := board.Area(c.among("area", name, m.Areas))
			goesOn := i < len(file.Value.Areas)-1
			if m.Areas[area] == name.ID && (slices.Contains(lane.Areas, area) || goesOn && passed.Has(area)) {
				c.checker.Add(name.At, "%s is in a lane already; lanes may share only their last area", name.ID)
			}
			if goesOn {
				passed.Add(area)
			}
			if i > 0 {
				m.Links[area].Add(lane.Areas[i-1])
				m.Links[lane.Areas[i-1]].Add(area)
			}
			lane.Areas = append(lane.Areas, area)
		}
		m.Lanes = append(m.Lanes, lane)
	}
}

// declareLaneData gives each area the one ahead of it and the one behind it. Where lanes meet, none is behind.
func (c *Compiler) declareLaneData(m *lang.Map) {
	if m.Lanes == nil {
		return
	}
	ahead := slices.Repeat([]lang.Value{lang.None}, len(m.Areas))
	behind := slices.Clone(ahead)
	entrances := make([]int, len(m.Areas))
	for _, lane := range m.Lanes {
		for i := 1; i < len(lane.Areas); i++ {
			from, to := lane.Areas[i-1], lane.Areas[i]
			ahead[from], behind[to] = lang.Value(to), lang.Value(from)
			entrances[to]++
			if entrances[to] > 1 {
				behind[to] = lang.None
			}
		}
	}
	c.addLaneDatum("ahead", ahead)
	c.addLaneDatum("behind", behind)
}

func (c *Compiler) addLaneDatum(name string, areas []lang.Value) {
	if c.taken[name] != "" {
		c.checker.Add(c.file.Lanes[0].At,
			"lanes need the word %s, which is already %s; rename that", name, c.taken[name])
	}
	c.taken[name], c.dataNames[name] = "a word of the lanes", true
	c.data[datumKey{lang.Area, name}] = &datum{key: lang.Area, typ: lang.Area, values: areas}
}

// declareSpots reads where the areas lie, which all of them say or none.
func (c *Compiler) declareSpots(m *lang.Map) {
	for _, a := range c.file.Areas {
		if len(a.Value.Spot) == 2 {
			m.Spots = make([]lang.Spot, len(m.Areas))
		}
	}
	for i := range m.Spots {
		a := &c.file.Areas[i]
		if len(a.Value.Spot) != 2 {
			c.checker.Add(a.At, "%s has no place, though other areas have; add at = [COLUMN, ROW]", a.ID)
			continue
		}
		spot := lang.Spot{Column: a.Value.Spot[0], Row: a.Value.Spot[1]}
		if min(spot.Column, spot.Row) < 1 || max(spot.Column, spot.Row) > lang.MaxMembers {
			c.checker.Add(a.Value.Key("at"), "%s is off the grid; count columns and rows from 1 to %d",
				a.ID, lang.MaxMembers)
		} else if other := slices.Index(m.Spots, spot); other >= 0 {
			c.checker.Add(a.Value.Key("at"), "%s lies on top of %s; move one", a.ID, m.Areas[other])
		}
		m.Spots[i] = spot
	}
}

// declareStands makes a counter hold an area.
func (c *Compiler) declareStands(counter *lang.Counter, file *Counter) {
	at, m, owners := file.Key("start_in"), c.program.Map, c.program.Owners(counter)
	switch {
	case m == nil:
		c.checker.Add(at, "start_in needs a map; add [areas], or write start and a number")
	case file.Has("start") || file.Has("min") || file.Has("max"):
		c.checker.Add(at, "a counter with start_in holds an area; take out its start, min and max")
	case len(counter.Per) > 1 || slices.Contains(counter.Per, lang.Area):
		c.checker.Add(at, "only the members of one set can stand in areas; write per = \"SET\"")
	case len(file.StartIn) != 1 && len(file.StartIn) != owners:
		c.checker.Add(at, "start_in lists %d areas for %d; list one for all, or one for each",
			len(file.StartIn), owners)
	default:
		counter.Type, counter.Min, counter.Max = lang.Area, 0, lang.Value(len(m.Areas)-1)
		for i := range owners {
			area := c.among("area", file.StartIn[i%len(file.StartIn)], m.Areas)
			counter.Starts = append(counter.Starts, lang.Value(area))
		}
	}
}

var hexColour = regexp.MustCompile(`^#[0-9a-f]{6}$`)

// declareLooks reads how things are shown. They must all have been declared.
func (c *Compiler) declareLooks() {
	if len(c.file.Looks) == 0 {
		return
	}
	known := slices.Concat(keys(c.taken), ids(c.file.Lanes))
	for _, kind := range c.program.Kinds {
		known = append(known, kind.Members...)
	}
	c.program.Looks = map[string]lang.Look{}
	for _, entry := range c.file.Looks {
		c.among("counter, area, lane, tag, card or member", entry.Ref, known)
		file := &entry.Value
		look := lang.Look{Title: file.Title, Symbol: file.Symbol, Colour: file.Colour.ID, About: file.About}
		if file.Colour.Given() && !hexColour.MatchString(look.Colour) {
			c.checker.Add(file.Colour.At, `%s is no colour; write it like "#c04020"`, names.Quote(look.Colour))
		}
		c.program.Looks[entry.ID] = look
	}
}
