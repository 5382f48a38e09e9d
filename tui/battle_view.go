package tui

import (
	"fmt"
	"slices"
	"strings"

	"invader/internal/narrate"
	"invader/rules/combat"
)

// field is a fight as it is drawn.
type field struct {
	*scene
	fight *combat.Fight
	next  int                                     // the skirmish under the cursor, or -1
	tag   func(combat.Camp, combat.Member) string // what stands before a unit's name
}

const (
	widestField  = 110
	sumsWidth    = 28
	shortestFoot = 9 // lines under the skirmishes
	handRoom     = 6 // more lines for a hand of cards, which needs them before the skirmishes need rules between them
)

// around lays out the skirmishes over a panel, and in a wide window the board beside them.
func (a *app) around(f field, w, h int, panel panel) []string {
	board := 0
	if w >= minWidth+60 {
		board = w - max(minWidth, w*55/100)
	}
	inner := min(w-board-2, widestField)
	lines := f.draw(inner, h-1-shortestFoot)
	lines = append(lines, panel(inner, h-1-len(lines))...)
	if board == 0 {
		return append([]string{a.header(w)}, indent(repeat(" ", (w-inner)/2), lines)...)
	}
	return append([]string{a.header(w)}, beside(f.board(board, h-1), board+1, lines)...)
}

func (f field) draw(w, h int) []string {
	roles := [2]string{" defending", " defending"}
	roles[f.at.Battle.Attacker] = " attacking"
	role := func(c combat.Camp) string { return f.name(f.at.Battle.SideOf(c)) + f.dim.Render(roles[c]) }
	var rows []string
	spare := h - 2 - 3*int(f.fight.Count)
	apart := spare >= 0
	if f.at.Worked() {
		apart = spare >= handRoom
	}
	for i := range int(f.fight.Count) {
		if i > 0 && apart {
			rows = append(rows, f.frame.Render(" "+repeat("┄", w-4)))
		}
		rows = append(rows, f.skirmish(i, w-2)...)
	}
	rows = f.window(rows, 2*f.next, h-3)
	rows = slices.Insert(rows, 0, spread("    "+role(combat.Invader), role(combat.Player)+" ", w-2))
	head := " " + f.bold.Render("Battle for "+f.at.Area(f.at.Battle.Area)) + " "
	return append(boxed(f.frame, "╭╮", head, rows, w), f.frame.Render("╰"+repeat("─", w-2)+"╯"))
}

// skirmish is two lines: the front-liners with their sums, and the supporters.
func (f field) skirmish(i, w int) []string {
	s, half := &f.fight.Skirmishes[i], (w-5-sumsWidth)/2
	sums := [2]string{}
	var fronts, behind [2]string
	for _, c := range combat.Camps {
		fronts[c] = f.member(c, s[c].Front, wholeName)
		for n := 16; n >= 2 && s[c].Behind != 0 && (behind[c] == "" || width(behind[c]) > (w-6)/2); n -= 2 {
			behind[c] = f.dim.Render("+ ") + strings.Join(f.supporters(c, s[c].Behind, n), " ")
		}
		if i < int(f.fight.Fought) {
			sums[c] = f.bold.Render(narrate.Sum(&s[c].Score))
		} else if !f.at.Combat.CanHit(f.fight.Front(s, c), f.fight.Front(s, c.Enemy())) {
			sums[c] = f.dim.Render("cannot hit")
		}
	}
	const each = sumsWidth/2 - 2
	middle := spread("", sums[combat.Invader], each) + f.frame.Render(" vs ") + fit(sums[combat.Player], each)
	number := f.dim
	if i == f.next {
		number = f.title
	}
	lead := f.cursor(i == f.next) + fit(number.Render(fmt.Sprint(i+1)), 3)
	return []string{
		spread(lead+fit(fronts[combat.Invader], half)+middle, fronts[combat.Player]+" ", w),
		spread("    "+behind[combat.Invader], behind[combat.Player]+" ", w),
	}
}

// supporters names some members in n characters each, and counts those that would read the same.
func (f field) supporters(c combat.Camp, members combat.Members, n int) (kinds []string) {
	count := map[string]int{}
	for m := range members.All() {
		name := f.member(c, m, n)
		count[name]++
		if count[name] == 1 {
			kinds = append(kinds, name)
		}
	}
	for i, name := range kinds {
		if count[name] > 1 {
			kinds[i] += f.dim.Render(fmt.Sprint("×", count[name]))
		}
	}
	return kinds
}

func (f field) member(c combat.Camp, m combat.Member, n int) string {
	team := &f.fight.Teams[c]
	name := f.unitName(team.Unit(m), n)
	switch team.Fate(m) {
	case combat.Dead:
		name = f.bad.Render(signDead) + f.dim.Strikethrough(true).Render(name)
	case combat.Fled:
		name = f.dim.Render("(" + name + ")")
	default:
		name = f.side(f.at.Battle.SideOf(c)).Bold(n == wholeName).Render(name)
	}
	if f.tag != nil {
		name = f.tag(c, m) + name
	}
	return name
}
