package tui

import (
	"fmt"
	"strings"

	"charm.land/lipgloss/v2"

	"invader/internal/board"
	"invader/internal/dialogue"
	"invader/internal/game"
	"invader/internal/narrate"
	"invader/rules"
)

// places is a set of areas and paths.
type places map[board.Place]bool

// scene is a position, and what to draw the eye to in it.
type scene struct {
	*look
	at      narrate.Voice // the position, and the words for it
	ledger  dialogue.Ledger
	actions []dialogue.Option // the player's, on their turn
	asked   string            // over them, beside a board
	changed places
	raised  [board.MaxSides]board.Buildings // whose level has changed
	focus   places
	marks   map[board.Place]string // the keys that pick them
}

func (l *look) scene(g *game.Game) *scene {
	return &scene{look: l, at: narrate.VoiceOf(g)}
}

// side is a side's colour.
func (s *scene) side(side board.Side) lipgloss.Style {
	if side == board.Nobody {
		return s.dim
	}
	return s.ink(dialogue.Badge(s.prefs, s.at.Table, side).Colour)
}

func (s *scene) name(side board.Side) string { return s.span(dialogue.Name(s.prefs, s.at.Table, side)) }

// roster lists runs of like units, with names of about n cells.
func (s *scene) roster(units []board.Unit, n int) (parts []string) {
	rules.Runs(units, func(u board.Unit, count int) {
		name := s.unitName(u, n)
		switch {
		case count == 1:
			parts = append(parts, name)
		case n == wholeName:
			parts = append(parts, fmt.Sprint(count, " ", s.at.Units[u].Plural))
		case n > stump:
			parts = append(parts, fmt.Sprint(count, " ", name))
		default:
			parts = append(parts, fmt.Sprint(count, name))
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
		if width(text) > w && n > stump {
			text = strings.Join(s.roster(units, n), ",")
		} else if width(text) > w {
			text = strings.Join(s.roster(units, n), " ")
		}
	}
	for named := len(units) - 1; named >= 0 && width(text) > w; named-- {
		text = strings.Join(append(s.roster(units[:named], 2), fmt.Sprint("+", len(units)-named)), " ")
	}
	return text
}

func (s *scene) emblem(side board.Side) string {
	return s.side(side).Render(dialogue.Badge(s.prefs, s.at.Table, side).Emblem)
}

// lead is the cell before a place: its key, or that it has changed.
func (s *scene) lead(place board.Place) string {
	switch {
	case s.marks[place] != "":
		return s.key.Reverse(true).Render(s.marks[place]) + " "
	case s.marks != nil:
		return "  "
	case s.focus[place]:
		return s.cursor(true)
	case s.changed[place]:
		return s.title.Render(signChanged)
	}
	return " "
}

// number is a place's name on its planet.
func (s *scene) number(place board.Place, text string) string {
	return s.lit(s.focus[place], s.dim).Render(text)
}

func (s *scene) pieces(place board.Place, side board.Side) lipgloss.Style {
	return s.side(side).Bold(s.changed[place])
}

// yield is what an area gives, and what may enter it.
func (s *scene) yield(a board.Area, inWords bool) string {
	site := s.at.Site(a)
	text, style := dialogue.Yield(s.at.Book, site), s.dim
	if inWords {
		text = s.at.Yield(site)
	}
	if site.Amount > 0 {
		style = s.resources[site.Yield]
	}
	switch s.at.Depletion(a) {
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
	switch {
	case pips:
		return s.side(side).Render(repeat("●", n)) + s.frame.Render(repeat("○", limit-n))
	case n == 0:
		side = board.Nobody
	}
	return s.side(side).Render(fmt.Sprint(n, "/", limit))
}

// room is how full an area is. The player's unlisted units are not counted, and a stale list is in doubt.
func (s *scene) room(a board.Area) string {
	n, limit := s.at.Garrison(a).Len(), s.at.Limit(a)
	switch {
	case limit > mostPips && (s.at.Unlisted(a) || s.at.Stale(a)):
		return s.dim.Render(fmt.Sprint(signStale, "/", limit))
	case s.at.Stale(a):
		return s.side(board.Player).Render(repeat(signStale, n)) + s.frame.Render(repeat("○", limit-n))
	}
	return s.fill(s.at.Occupant(a), n, limit, limit <= mostPips)
}

// flags is an area's base, battle and markers, and the doubt on its list.
func (s *scene) flags(a board.Area) (text string) {
	if s.at.Battle.Open && s.at.Battle.Area == a {
		text += s.bad.Reverse(true).Render(signBattle) + " "
	}
	text += s.markers(a)
	if owner := s.at.Base(a); owner != board.Nobody {
		if owner != s.at.Occupant(a) {
			text += s.emblem(owner)
		}
		text += s.side(owner).Bold(true).Render(signBase) + " "
	}
	if s.at.Stale(a) {
		text += s.title.Render(signStale) + " "
	}
	return text
}

// holding is who is in an area, in w cells.
func (s *scene) holding(a board.Area, w int) string {
	side, flags := s.at.Occupant(a), s.flags(a)
	if side == board.Nobody {
		return flags
	}
	text := s.emblem(side) + " " + flags
	units := s.at.Garrison(a).DearestFirst()
	who := s.force(units.Units(), w-width(text))
	if s.at.Unlisted(a) {
		who = firstFit(w-width(text), s.at.Say("your {units}"), "you")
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
	return s.lead(a.Place()) + s.number(a.Place(), fmt.Sprint(s.at.Number(a))) + " " +
		fit(s.yield(a, false), columns[0]) + " " + fit(s.room(a), columns[1]) + " "
}

// areaInFull is areaRow with whole names, on as many rows as they take.
func (s *scene) areaInFull(a board.Area, columns [2]int, w int) []string {
	side, units := s.at.Occupant(a), s.at.Garrison(a).DearestFirst()
	if units.Len() == 0 {
		return []string{s.areaRow(a, columns, w)}
	}
	lead := s.areaLead(a, columns) + s.emblem(side) + " " + s.flags(a)
	return inRows(lead, s.pieces(a.Place(), side), s.roster(units.Units(), wholeName), w)
}

// areaCard is an area as a box of h lines, in its holder's colour.
func (s *scene) areaCard(a board.Area, w, h int) []string {
	side, inner := s.at.Occupant(a), w-4
	lines := []string{spread(s.flags(a), s.room(a), inner)}
	if side != board.Nobody {
		lines[0] = spread(s.emblem(side)+" "+s.flags(a), s.room(a), inner)
		units := s.at.Garrison(a).DearestFirst()
		who := s.roster(units.Units(), wholeName)
		if s.at.Unlisted(a) {
			who = []string{s.at.Say("your {units}")}
		} else if len(who) > h-3 {
			who = wrap(s.force(units.Units(), (inner-3)*(h-3)), inner)
		}
		for _, line := range who {
			lines = append(lines, s.pieces(a.Place(), side).Render(line))
		}
	}
	edge := s.frame
	if s.at.Holder(a) != board.Nobody {
		edge = s.side(s.at.Holder(a))
	}
	head := s.lead(a.Place()) + s.number(a.Place(), fmt.Sprint(s.at.Number(a))) + edge.Render(" ─ ")
	head += firstFit(w-3-width(head), s.yield(a, true), s.yield(a, false)) + " "
	lines = boxed(edge, "╭╮", head, block(indent(" ", lines), w-2, h-2), w)
	return append(lines, edge.Render("╰"+repeat("─", w-2)+"╯"))
}

// boxed gives lines a titled top and two sides.
func boxed(edge lipgloss.Style, corners, head string, lines []string, w int) []string {
	ends, wall := strings.Split(corners, ""), edge.Render("│")
	top := edge.Render(ends[0]) + head + edge.Render(repeat("─", w-2-width(head)))
	out := []string{fit(top, w-1) + edge.Render(ends[1])}
	for _, line := range lines {
		out = append(out, wall+fit(line, w-2)+wall)
	}
	return out
}

// pathTag is a path's number, and whose active marker is on it.
func (s *scene) pathTag(p board.Path) string {
	text := s.lead(p.Place()) + s.number(p.Place(), fmt.Sprint(signPath, int(p)+1))
	if side := s.at.Owner(p); side != board.Nobody && s.at.Seats[side].Active == p {
		text += s.side(side).Bold(true).Render(signActive)
	}
	return text
}

// pathLead is what stands before a line's units, set to the areas' columns.
func (s *scene) pathLead(p board.Path, columns [2]int) string {
	side, text := s.at.Owner(p), pad(s.pathTag(p)+" ", width(s.lead(p.Place()))+columns[0]+3)
	if side == board.Nobody {
		return text + s.frame.Render("·")
	}
	fill := s.fill(side, s.at.Line(p).Len(), s.at.LineLimit(side), false)
	return text + pad(fill, columns[1]) + " " + s.emblem(side) + " "
}

// pathRow is a path and its line, front first, in one row.
func (s *scene) pathRow(p board.Path, columns [2]int, w int) string {
	lead, units := s.pathLead(p, columns), s.at.Line(p).Units()
	if width(lead+strings.Join(s.roster(units, 3), " ")) > w {
		lead = s.pathLead(p, [2]int{}) // names matter more than columns
	}
	return lead + s.pieces(p.Place(), s.at.Owner(p)).Render(s.force(units, w-width(lead)))
}

// crowded tells whether one row of w cells is too short to name all of a line.
func (s *scene) crowded(p board.Path, w int) bool {
	return width(s.pathLead(p, [2]int{})+strings.Join(s.roster(s.at.Line(p).Units(), 2), " ")) > w
}

// pathInRows is pathRow with names of about n cells, on as many rows as they take.
func (s *scene) pathInRows(p board.Path, columns [2]int, n, w int) []string {
	return inRows(s.pathLead(p, columns), s.pieces(p.Place(), s.at.Owner(p)), s.roster(s.at.Line(p).Units(), n), w)
}

// inRows lists parts after a lead, and never breaks one.
func inRows(lead string, style lipgloss.Style, parts []string, w int) []string {
	rows := []string{lead}
	for i, part := range parts {
		if i < len(parts)-1 {
			part += ","
		}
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
		return s.at.LookAtPath(p)
	}
	a, _ := place.Area()
	return s.at.LookAtArea(a)
}

func (s *scene) legend() [][2]string {
	if !s.at.HasBoard() {
		return s.ownLegend()
	}
	signs := [][2]string{
		{"●●○", s.at.Say("{Units} in {a area}, of its limit")},
		{signStale, s.at.Say("Your {units} as last listed")},
		{signBase, s.at.Say("{A base}")},
		{signDepleted + " " + signPartly, s.at.Say("{Depleted}, or partly")},
		{signFlying + " " + signGround, s.at.Say("{Fliers} only, or ground only")},
		{"║", s.at.Say("{A route}")},
		{signPath + "1", s.at.Say("{Path} 1; its {line}, front first")},
		{signActive, "The active marker"},
		{"+2", s.at.Say("Two more {units}, with no room for their names")},
		{signChanged, "Just changed"},
		{signBattle, "The open battle"},
	}
	if s.at.Own.Events.Kept {
		signs = append(signs, [2]string{"Events", "Event cards drawn; the last ones end the game"})
	}
	if s.at.Worked() {
		signs = append(signs, [][2]string{{signTransport, s.at.Say("Your transport, on {a route}")},
			{"6/4 +", "A card's attack and health; a reinforcement"}}...)
	}
	if s.at.HQ != nil {
		signs = append(signs, [][2]string{
			{signOperation, "An operation; (2) acts in 2 cards"}, {signTarget, "An operation's target"},
			{signBlockade, s.at.Say("A blockaded {route}")}, {signCaptive, "A captive"},
		}...)
	}
	return signs
}
