package narrate

import (
	"fmt"
	"slices"
	"strings"

	"invader/internal/board"
	"invader/internal/game"
	"invader/internal/names"
	"invader/paths"
	"invader/rules"
	"invader/rules/headquarters"
)

// Voice names the things on a table as sentences do.
type Voice struct {
	rules.Table
	HQ *headquarters.Headquarters // nil without that overlay

	engine *rules.Engine // nil where there is only a book
}

// VoiceOf is the voice for a game.
func VoiceOf(g *game.Game) Voice { return Voice{g.Table(), g.HQ, &g.Engine} }

// Say fills in the pack's words, and formats.
func (v Voice) Say(template string, args ...any) string { return v.Words.Say(template, args...) }

// Side is "Red", or "you".
func (v Voice) Side(side board.Side) string {
	if side == board.Player {
		return "you"
	}
	return v.Faction(side).Title
}

// Whose is "Red's", or "your".
func (v Voice) Whose(side board.Side) string {
	if side == board.Player {
		return "your"
	}
	return v.Side(side) + "'s"
}

// Yield is what a site gives, as in "2 ore".
func (v Voice) Yield(site paths.Site) string {
	if site.Amount == 0 {
		return "no yield"
	}
	return v.Resources[site.Yield].Count(int(site.Amount))
}

// ShortArea is "Mars 2".
func (v Voice) ShortArea(a board.Area) string {
	title := v.planet(v.PlanetOf(a))
	if strings.TrimRight(title, "0123456789") != title {
		title += v.Say(" {area}") // two numbers in a row would read as one
	}
	return fmt.Sprint(title, " ", v.Number(a))
}

// Area is "Mars 2 (2 ore)", since a tile does not print its areas' numbers.
func (v Voice) Area(a board.Area) string { return v.ShortArea(a) + " (" + v.Yield(v.Site(a)) + ")" }

// Path is "path 1 (Mars)".
func (v Voice) Path(p board.Path) string {
	return v.Say("{path} %d (%s)", int(p)+1, v.planet(v.Onto(p)))
}

// Place names an area, a path or a planet.
func (v Voice) Place(place board.Place) string {
	if place == board.Nowhere {
		return "nowhere"
	}
	if a, ok := place.Area(); ok {
		return v.Area(a)
	}
	if p, ok := place.Path(); ok {
		return v.Path(p)
	}
	return v.planet(v.Under(place))
}

// Unit is "a Scout".
func (v Voice) Unit(u board.Unit) string { return names.A(v.title(u)) }

// Force is "a Tank and 2 Scouts", in the order given.
func (v Voice) Force(units []board.Unit) string {
	var parts []string
	rules.Runs(units, func(u board.Unit, n int) {
		if n == 1 {
			parts = append(parts, v.Unit(u))
		} else {
			parts = append(parts, fmt.Sprint(n, " ", v.Units[u].Plural))
		}
	})
	return names.And(parts)
}

// Group is Force with like units together, dearest first, for where order does not matter.
func (v Voice) Group(units *board.Force) string {
	sorted := units.DearestFirst()
	return v.Force(sorted.Units())
}

// Card is "Red attacks, Blue builds (letter A; buildings A and C)".
func (v Voice) Card(c *board.Card) string {
	var marks []string
	if v.Deck.Letters > 1 {
		marks = append(marks, "letter "+c.Letter.String())
	}
	if c.Buildings != 0 {
		marks = append(marks, v.BuildingLetters(c.Buildings))
	}
	text := strings.Join(names.Each(slices.Values(c.Orders[:c.Count]), v.Order), ", ")
	if marks != nil && c.Count > 0 {
		text += " (" + strings.Join(marks, "; ") + ")"
	}
	return text
}

// Order is "Red attacks".
func (v Voice) Order(o board.Order) string {
	return v.Factions[o.Faction].Title + " " + v.Say("{"+o.Task.String()+"s}")
}

// Credit is whose something is, as in "the board game's".
func (v Voice) Credit(s board.Source) string { return v.Credits.Whose[s] }

// maker is Credit for a row or a card, where a bare "ours" would read as the speaker's side.
func (v Voice) maker(s board.Source) string {
	if s == board.Ours {
		return "this program's own"
	}
	return v.Credit(s)
}

// Yours is "your Tank and 2 Scouts", or "your units" if they are not listed.
func (v Voice) Yours(units *board.Force) string {
	if units.Len() == 0 {
		return v.Say("your {units}")
	}
	group := v.Group(units)
	return "your " + strings.TrimPrefix(strings.TrimPrefix(group, "a "), "an ")
}

// AreaList is "Mars 1 (2 ore) and Mars 2 (1 ore)".
func (v Voice) AreaList(areas board.Areas) string { return names.And(names.Each(areas.All(), v.Area)) }

// BuildingLetters is "buildings A and C", or "" for none.
func (v Voice) BuildingLetters(buildings board.Buildings) string {
	letters := names.Each(buildings.All(), board.Building.Letter)
	switch len(letters) {
	case 0:
		return ""
	case 1:
		return v.Say("{building} %s", letters[0])
	}
	return v.Say("{buildings} %s", names.And(letters))
}

// pathList is "paths 1 and 2".
func (v Voice) pathList(all board.Paths) string {
	numbers := names.Each(all.All(), func(p board.Path) string { return fmt.Sprint(int(p) + 1) })
	switch len(numbers) {
	case 0:
		return v.Say("no {path}")
	case 1:
		return v.Say("{path} %s", numbers[0])
	}
	return v.Say("{paths} %s", names.And(numbers))
}

// levels is each of a side's buildings with its level, as in "Factory 2".
func (v Voice) levels(side board.Side) (levels []string) {
	for b, building := range v.Faction(side).Buildings {
		levels = append(levels, fmt.Sprint(building.Title, " ", v.Seats[side].Levels[b]))
	}
	return levels
}

func (v Voice) planet(p board.Planet) string { return v.Tile(p).Title }

// title is "Scout".
func (v Voice) title(u board.Unit) string { return v.Units[u].Title }
