package tui

import (
	"fmt"
	"slices"
	"strings"

	"invader/internal/ai/staff"
	"invader/internal/board"
	"invader/internal/narrate"
	"invader/rules/event"
)

func (p *play) scene() *scene {
	s := p.look.scene(p.Table)
	s.HQ = p.HQ
	s.changed, s.raised = p.changed, p.raised
	return s
}

// placeOf finds an area or a path by its id.
func (s *scene) placeOf(id string) board.Place {
	for _, place := range placesOf(s.Areas, s.Paths) {
		if id != "" && s.PlaceID(place) == id {
			return place
		}
	}
	return board.Nowhere
}

func (p *play) legend() [][2]string { return p.scene().legend() }

// split is the widths of the board and of the panel beside it. They follow from the window alone, so the board holds still.
func split(w int) (board, panel int) {
	board = min(w*either(w < roomyWidth, 53, 58)/100, 110)
	return board, w - board - 2
}

// layout is the frame of the main screen: the score, the board, a panel, and the invaders.
func (p *play) layout(s *scene, w, h int, panel func(w, h int) []string) []string {
	sides := p.sides(s, w)
	left, right := split(w)
	h -= 1 + len(sides)
	body := beside(block(s.board(left, h), left, h), left+1, panel(right, h))
	return slices.Concat([]string{p.header(w)}, body[:h], sides)
}

func (p *play) view(w, h int) []string { return p.table(p.hint(), w, h) }

// table is the board with the checklist, and a hint under that.
func (p *play) table(hint string, w, h int) []string {
	s := p.scene()
	if e, ok := p.list.current(); ok && !p.list.done[p.list.at] {
		s.focus = places{s.placeOf(e.From): true, s.placeOf(e.To): true}
		delete(s.focus, board.Nowhere)
	}
	return p.layout(s, w, h, func(w, h int) []string { return p.panel(s, hint, w, h) })
}

const (
	roomyWidth  = 120
	roomyHeight = 30
)

// panel is the checklist, and under it as much as fits: what comes next, and in a large window the reasons and the past.
func (p *play) panel(s *scene, hint string, w, h int) []string {
	foot := append([]string{""}, indent(" ", wrap(hint, w-1))...)
	lines := p.list.view(s, w, h-either(p.Over(), len(foot), 0)) // no page hides that the game is over
	if len(lines)+len(foot) <= h {
		lines = append(lines, foot...)
	}
	if h < roomyHeight {
		return lines
	}
	lines = block(lines, w, max(len(lines), h/3))
	add := func(title string, body func(room int) []string) {
		if room := h - len(lines) - 2; room > 1 {
			if text := body(room); len(text) > 0 {
				lines = slices.Concat(lines, []string{"", s.rule(title, w)}, s.window(text, 0, room))
			}
		}
	}
	if p.pinned != board.Nobody {
		add(p.commanderOf(p.pinned), func(int) []string { return p.mind(p.pinned, w) })
	}
	if e, ok := p.list.current(); ok {
		add("Why", func(int) (text []string) {
			for _, reason := range p.Explain(e) {
				text = append(text, hang(" ", s.dim.Render(reason), w)...)
			}
			return text
		})
	}
	add("Earlier", func(room int) []string { return p.earlier(s, w, room) })
	return lines
}

// earlier is the end of the log before the last step, in at most h lines.
func (p *play) earlier(s *scene, w, h int) (lines []string) {
	latest := true
	for step := range p.history.Steps {
		if latest {
			latest = false
			continue
		}
		for _, e := range slices.Backward(step.Entries) {
			var text []string
			switch {
			case e.Role == narrate.Title:
				text = hang(" ", e.Text, w)
			case e.Role == narrate.Step || e.Event == event.Decided || onlyNoted(step.Entries):
				text = hang("   ", s.dim.Render(e.Text), w)
			}
			if len(lines)+len(text) > h {
				return lines
			}
			lines = append(text, lines...)
		}
	}
	return lines
}

// header is the player, the round, the card and the score.
func (p *play) header(w int) string {
	round := fmt.Sprint("Round ", p.Round)
	if p.LastRound > 0 {
		round += fmt.Sprint("/", p.LastRound)
	}
	counts := []string{round, fmt.Sprintf("Card %d/%d", p.Dealt, p.OrdersPerRound), fmt.Sprintf("%d/%d %s", p.Score, p.Target, p.Resources[board.Points].Symbol)}
	if gain := p.Points(p.Scoring()); !p.Over() {
		counts[2] += fmt.Sprintf(" (+%d)", gain)
	}
	counts = append(counts, fmt.Sprintf("End %d/%d", p.Ends, p.EndCards))
	if p.Shield {
		counts = append(counts, p.Say("{Shield}"))
	}
	who := p.look.badge(p.Table, board.Player).Emblem + " " + p.Faction(board.Player).Title
	own := slices.Concat(either(p.prefs.OwnDice, []string{"own dice"}, nil), either(p.prefs.PaperCards, []string{"paper cards"}, nil))
	short := either(own == nil, p.captions[1], strings.Join(own, ", "))
	left := firstFit(w-5-width(short), who+"  │  "+strings.Join(counts, "  │  "), who+" │ "+strings.Join(counts, " │ "))
	return p.look.banner(left, firstFit(w-width(left)-5, strings.Join(append(own, p.captions[0]), ", "), short, ""), w)
}

// sides is a line for each invader, with its buildings' levels, its commander and its alert.
func (p *play) sides(s *scene, w int) (lines []string) {
	widest := 0
	for side := range p.Sides.All() {
		widest = max(widest, width(s.name(p.Table, side)))
	}
	for side := range p.Sides.All() {
		name := " " + fit(s.name(p.Table, side), widest+1)
		command := ""
		if preset := staff.Commander(p.game, side); preset != nil {
			command = s.dim.Render(shorten(preset.Name, 12)) + " "
		}
		if p.HQ != nil {
			command += s.alert(side) + " "
		}
		levels := s.levels(side, wholeName)
		for n := 12; n > 0 && width(name+levels+command) > w; n -= 3 {
			levels = s.levels(side, n)
		}
		lines = append(lines, spread(name+levels, command, w))
	}
	return lines
}

// levels is a side's buildings, with names of at most n characters.
func (s *scene) levels(side board.Side, n int) (text string) {
	for i, b := range s.Faction(side).Buildings {
		level := int(s.Seats[side].Levels[i])
		name := " " + either(level > 0, s.plain, s.dim).Render(shorten(b.Title, n))
		if s.raised[side].Has(board.Building(i)) {
			name = s.title.Render(signChanged + shorten(b.Title, n))
		}
		text += name + " " + s.fill(side, level, len(b.Levels), true) + " "
	}
	return text
}
