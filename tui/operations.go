package tui

import (
	"fmt"
	"slices"

	"invader/internal/board"
	"invader/internal/dialogue"
	"invader/internal/names"
	"invader/rules/headquarters"
)

// operationTag is an operation's owner and kind.
func (s *scene) operationTag(o dialogue.Operation) string {
	return s.emblem(o.Side) + s.pieces(o.Op.At.Place(), o.Side).Render(s.at.Mission(o.Op.Mission))
}

// operationRows is a row for each operation beside a planet, or one row of their tags.
func (s *scene) operationRows(p board.Planet, tagged bool, w int) (rows []string) {
	all := dialogue.Operations(s.at, board.Only(p))
	if tagged && len(all) > 1 {
		row := s.lead(p.Place()) + s.bad.Render(signOperation)
		for _, o := range all {
			row += " " + s.operationTag(o)
		}
		return []string{row}
	}
	for _, o := range all {
		rows = append(rows, s.operationRow(o, w))
	}
	return rows
}

// operationRow is an operation with its target, the cards until it acts, and its units.
func (s *scene) operationRow(o dialogue.Operation, w int) string {
	text := s.lead(o.Op.At.Place()) + s.bad.Render(signOperation) + " " + s.operationTag(o)
	if a, ok := o.Op.Target.Area(); ok {
		planet := ""
		if far := s.at.PlanetOf(a); far != o.Op.At {
			planet = shorten(s.at.Tile(far).Title, max(stump, w/5)) + " "
		}
		text += s.dim.Render(fmt.Sprint(" →", planet, s.at.Number(a)))
	} else if far, ok := o.Op.Target.Planet(); ok {
		text += s.dim.Render(" →" + shorten(s.at.Tile(far).Title, max(stump, w/5)))
	}
	if o.Op.Due > 0 {
		text += s.dim.Render(fmt.Sprintf(" (%d)", max(1, o.Op.Due-s.at.Played)))
	}
	units := o.Op.Units.DearestFirst()
	if who := " " + s.force(units.Units(), w-width(text)-1); width(text+who) <= w {
		text += s.pieces(o.Op.At.Place(), o.Side).Render(who)
	}
	return text
}

// warnings is a row for each operation that is about to act, with its answer, in at most so many rows.
func (s *scene) warnings(w, most int) (rows []string) {
	all := s.at.Threats()
	for i, t := range all {
		if i == most-1 && len(all) > most && i > 0 {
			return append(rows, s.dim.Render(fmt.Sprintf(" %s and %d more operations", signOperation, len(all)-i)))
		}
		row := " " + s.bad.Render(signOperation) + " " + s.emblem(t.Side) + names.Capital(t.What)
		rows = append(rows, fit(row+" "+s.dim.Render(t.Answer), w))
		if most == 1 {
			break
		}
	}
	if unseen := s.at.Unseen(); unseen != "" && len(rows) < most {
		rows = append(rows, fit(" "+s.dim.Render(unseen), w))
	}
	return rows
}

// markers is what headquarters have on an area: an operation's aim, and a captive.
func (s *scene) markers(a board.Area) (text string) {
	if s.at.HQ == nil {
		return ""
	}
	for side := range s.at.Sides.All() {
		corps := &s.at.HQ.Corps[side]
		aims := func(o headquarters.Operation) bool { return o.Out() && o.Target == a.Place() }
		if slices.ContainsFunc(corps.Ops[:], aims) {
			text += s.side(side).Bold(true).Render(signTarget) + " "
		}
		if corps.Captive == a.Place() {
			text += s.side(board.Player).Render(signCaptive) + " "
		}
	}
	return text
}

// alert is how sure an invader is of the player.
func (s *scene) alert(side board.Side) string {
	level := s.at.HQ.Corps[side].Alert
	style := s.accent
	switch level {
	case headquarters.Hunting:
		style = s.bad
	case headquarters.Calm:
		style = s.dim
	}
	return style.Render(repeat("!", int(level)) + level.String())
}
