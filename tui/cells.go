package tui

import (
	"fmt"
	"strings"

	"charm.land/lipgloss/v2"

	"invader/internal/board"
	"invader/internal/narrate"
	"invader/paths"
	"invader/rules"
)

// places is a set of areas and paths.
type places map[board.Place]bool

// scene is a position, and what to draw the eye to in it.
type scene struct {
	*look
	narrate.Voice
	changed places
	raised  [board.MaxSides]board.Buildings // whose level has changed
	focus   places
	marks   map[board.Place]string // the keys that pick them
}

func (l *look) scene(t rules.Table) *scene { return &scene{look: l, Voice: narrate.Voice{Table: t}} }

// roster lists runs of like units, with names of about n cells.
func (s *scene) roster(units []board.Unit, n int) (parts []string) {
	rules.Runs(units, func(u board.Unit, count int) {
		name := s.unitName(u, n)
		switch {
		case count == 1:
			parts = append(parts, name)
		case n == wholeName:
			parts = append(parts, fmt.Sprint(count, " ", s.Units[u].Plural))
		default:
			parts = append(parts, fmt.Sprint(count, either(n > stump, " ", ""), name))
		}
	})
	return parts
}

// stump is the length at which names are run together like a code.
const stump = 4

// Lengths that cut no name. The whole name also has its plural.
const wholeName, singularName = 1 << 10, 1 << 9

// force names units in order, as fully as w cells allow. Those that cannot be named are counted.
func (s *scene) force(units []board.Unit, w int) string {
	text := strings.Join(s.roster(units, wholeName), ", ")
	for _, n := range []int{singularName, 9, 8, 7, 6, 5, stump, 3, 2} {
		if width(text) > w {
			text = strings.Join(s.roster(units, n), either(n > stump, ",", " "))
		}
	}
	for named := len(units) - 1; named >= 0 && width(text) > w; named-- {
		text = strings.Join(append(s.roster(units[:named], 2), fmt.Sprint("+", len(units)-named)), " ")
	}
	return text
}

func (s *scene) emblem(side board.Side) string {
	return s.side(s.Table, side).Render(s.badge(s.Table, side).Emblem)
}

// lead is the cell before a place: its key, or that it has changed.
func (s *scene) lead(place board.Place) string {
	switch {
	case s.marks != nil:
		return either(s.marks[place] == "", " ", s.key.Reverse(true).Render(s.marks[place])) + " "
	case s.focus[place]:
		return s.cursor(true)
	case s.changed[place]:
		return s.title.Render(signChanged)
	}
	return " "
}

// number is a place's name on its planet.
func (s *scene) number(place board.Place, text string) string {
	return either(s.focus[place], s.chosen, s.dim).Render(text)
}

func (s *scene) pieces(place board.Place, side board.Side) lipgloss.Style {
	return s.side(s.Table, side).Bold(s.changed[place])
}

// brief is a site's yield by its symbol.
func brief(b *rules.Book, site paths.Site) string {
	return either(site.Amount > 0, fmt.Sprint(site.Amount, b.Resources[site.Yield].Symbol), "–")
}

// yield is what an area gives, and what may enter it.
func (s *scene) yield(a board.Area, inWords bool) string {
	site := s.Site(a)
	text, style := either(inWords, s.Yield(site), brief(s.Book, site)), either(site.Amount > 0, s.resources[site.Yield], s.dim)
	switch s.Depletion(a) {
	case rules.FullyDepleted:
		text = s.dim.Render(text) + s.bad.Render(signDepleted)
	case rules.PartlyDepleted:
		text = style.Render(text) + s.bad.Render(signPartly)
	default:
		text = style.Render(text)
	}
	return text + map[board.Layer]string{board.Flying: signFlying, board.Ground: signGround}[site.Admits]
}

// mostPips is the highest limit that is easier to see as pips than as a number.
const mostPips = 5

func (s *scene) fill(side board.Side, n, limit int, pips bool) string {
	if !pips {
		return either(n > 0, s.side(s.Table, side), s.dim).Render(fmt.Sprint(n, "/", limit))
	}
	full, empty := gauge(n, limit)
	return s.side(s.Table, side).Render(full) + s.frame.Render(empty)
}

// room is how full an area is. The player's unlisted units are not counted.
func (s *scene) room(a board.Area) string {
	if s.Unlisted(a) && s.Limit(a) > mostPips {
		return s.dim.Render(fmt.Sprint("?/", s.Limit(a)))
	}
	return s.fill(s.Occupant(a), s.Garrison(a).Len(), s.Limit(a), s.Limit(a) <= mostPips)
}

// flags is an area's base, battle and markers.
func (s *scene) flags(a board.Area) (text string) {
	if s.Battle.Open && s.Battle.Area == a {
		text += s.bad.Reverse(true).Render(signBattle) + " "
	}
	text += s.markers(a)
	if owner := s.Base(a); owner != board.Nobody {
		text += either(owner == s.Occupant(a), "", s.emblem(owner)) + s.side(s.Table, owner).Bold(true).Render(signBase) + " "
	}
	return text
}

// holding is who is in an area, in w cells.
func (s *scene) holding(a board.Area, w int) string {
	side, flags := s.Occupant(a), s.flags(a)
	if side == board.Nobody {
		return flags
	}
	text := s.emblem(side) + " " + flags
	units := s.Garrison(a).DearestFirst()
	who := s.force(units.Units(), w-width(text))
	if s.Unlisted(a) {
		who = firstFit(w-width(text), s.Say("your {units}"), "you")
	}
	if width(text+who) > w {
		return strings.ReplaceAll(text, " ", "")
	}
	return text + s.pieces(a.Place(), side).Render(who)
}

// areaRow is an area on one line, with its yield and its room in columns of the given widths.
func (s *scene) areaRow(a board.Area, columns [2]int, w int) string {
	text := s.areaLead(a, columns)
	return fit(text+s.holding(a, w-width(text)), w)
}

func (s *scene) areaLead(a board.Area, columns [2]int) string {
	return s.lead(a.Place()) + s.number(a.Place(), fmt.Sprint(s.Number(a))) + " " +
		fit(s.yield(a, false), columns[0]) + " " + fit(s.room(a), columns[1]) + " "
}

// areaInFull is areaRow with whole names, on as many rows as they take.
func (s *scene) areaInFull(a board.Area, columns [2]int, w int) []string {
	side, units := s.Occupant(a), s.Garrison(a).DearestFirst()
	if units.Len() == 0 {
		return []string{s.areaRow(a, columns, w)}
	}
	lead := s.areaLead(a, columns) + s.emblem(side) + " " + s.flags(a)
	return inRows(lead, s.pieces(a.Place(), side), s.roster(units.Units(), wholeName), w)
}

// areaCard is an area as a box of h lines, in its holder's colour.
func (s *scene) areaCard(a board.Area, w, h int) []string {
	side, inner := s.Occupant(a), w-4
	lines := []string{spread(s.flags(a), s.room(a), inner)}
	if side != board.Nobody {
		lines[0] = spread(s.emblem(side)+" "+s.flags(a), s.room(a), inner)
		units := s.Garrison(a).DearestFirst()
		who := either(s.Unlisted(a), []string{s.Say("your {units}")}, s.roster(units.Units(), wholeName))
		if len(who) > h-3 {
			who = wrap(s.force(units.Units(), (inner-3)*(h-3)), inner)
		}
		for _, line := range who {
			lines = append(lines, s.pieces(a.Place(), side).Render(line))
		}
	}
	edge := either(s.Holder(a) == board.Nobody, s.frame, s.side(s.Table, s.Holder(a)))
	head := s.lead(a.Place()) + s.number(a.Place(), fmt.Sprint(s.Number(a))) + edge.Render(" ─ ")
	head += firstFit(w-3-width(head), s.yield(a, true), s.yield(a, false)) + " "
	return append(boxed(edge, "╭╮", head, block(indent(" ", lines), w-2, h-2), w), edge.Render("╰"+repeat("─", w-2)+"╯"))
}

// boxed gives lines a titled top and two sides.
func boxed(edge lipgloss.Style, corners, head string, lines []string, w int) []string {
	ends, wall := strings.Split(corners, ""), edge.Render("│")
	out := []string{fit(edge.Render(ends[0])+head+edge.Render(repeat("─", w-2-width(head))), w-1) + edge.Render(ends[1])}
	for _, line := range lines {
		out = append(out, wall+fit(line, w-2)+wall)
	}
	return out
}

// pathTag is a path's number, and whose active marker is on it.
func (s *scene) pathTag(p board.Path) string {
	text := s.lead(p.Place()) + s.number(p.Place(), fmt.Sprint(signPath, int(p)+1))
	if side := s.Owner(p); side != board.Nobody && s.Seats[side].Active == p {
		text += s.side(s.Table, side).Bold(true).Render(signActive)
	}
	return text
}

// pathLead is what stands before a line's units, set to the areas' columns.
func (s *scene) pathLead(p board.Path, columns [2]int) string {
	side, text := s.Owner(p), pad(s.pathTag(p)+" ", width(s.lead(p.Place()))+columns[0]+3)
	if side == board.Nobody {
		return text + s.frame.Render("·")
	}
	return text + pad(s.fill(side, s.Line(p).Len(), s.Faction(side).LineLimit, false), columns[1]) + " " + s.emblem(side) + " "
}

// pathRow is a path and its line, front first, in one row.
func (s *scene) pathRow(p board.Path, columns [2]int, w int) string {
	lead, units := s.pathLead(p, columns), s.Line(p).Units()
	if width(lead+strings.Join(s.roster(units, 3), " ")) > w {
		lead = s.pathLead(p, [2]int{}) // names matter more than columns
	}
	return lead + s.pieces(p.Place(), s.Owner(p)).Render(s.force(units, w-width(lead)))
}

// crowded tells whether one row of w cells is too short to name all of a line.
func (s *scene) crowded(p board.Path, w int) bool {
	return width(s.pathLead(p, [2]int{})+strings.Join(s.roster(s.Line(p).Units(), 2), " ")) > w
}

// pathInRows is pathRow with names of about n cells, on as many rows as they take.
func (s *scene) pathInRows(p board.Path, columns [2]int, n, w int) []string {
	return inRows(s.pathLead(p, columns), s.pieces(p.Place(), s.Owner(p)), s.roster(s.Line(p).Units(), n), w)
}

// inRows lists parts after a lead, and never breaks one.
func inRows(lead string, style lipgloss.Style, parts []string, w int) []string {
	rows := []string{lead}
	for i, part := range parts {
		part += either(i < len(parts)-1, ",", "")
		if i > 0 && width(rows[len(rows)-1]+part) > w {
			rows = append(rows, repeat(" ", width(lead)))
		}
		rows[len(rows)-1] += style.Render(part) + " "
	}
	for i := range rows {
		rows[i] = strings.TrimSuffix(rows[i], " ")
	}
	return rows
}

// describe is everything about a place, in words.
func (s *scene) describe(place board.Place) string {
	if p, ok := place.Path(); ok {
		return s.LookAtPath(p)
	}
	a, _ := place.Area()
	return s.LookAtArea(a)
}

func (s *scene) legend() [][2]string {
	signs := [][2]string{
		{"●●○", s.Say("{Units} in {a area}, of its limit")}, {signBase, s.Say("{A base}")},
		{signDepleted + " " + signPartly, s.Say("{Depleted}, or partly")}, {signFlying + " " + signGround, s.Say("{Fliers} only, or ground only")},
		{"║", s.Say("{A route}")}, {signPath + "1", s.Say("{Path} 1; its {line}, front first")}, {signActive, "The active marker"},
		{"+2", s.Say("Two more {units}, with no room for their names")},
		{signChanged, "Just changed"}, {signBattle, "The open battle"},
	}
	if s.HQ != nil {
		signs = append(signs, [][2]string{
			{signOperation, "An operation; (2) acts in 2 cards"}, {signTarget, "An operation's target"},
			{signBlockade, s.Say("A blockaded {route}")}, {signCaptive, "A captive"},
		}...)
	}
	return signs
}
