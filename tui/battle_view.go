package tui

import (
	"fmt"
	"slices"
	"strings"

	"invader/internal/names"
	"invader/internal/narrate"
	"invader/rules/combat"
	"invader/rules/event"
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
)

func (b *battle) view(w, h int) []string { return b.stage(w, h, b.panel) }

func (b *battle) stage(w, h int, panel func(w, h int) []string) []string {
	f := field{scene: b.scene(), fight: &b.Battle.Fight, next: either(b.pairing(), -1, int(b.Battle.Fight.Fought))}
	return b.around(f, w, h, panel)
}

// around lays out the skirmishes over a panel, and in a wide window the board beside them.
func (b *battle) around(f field, w, h int, panel func(w, h int) []string) []string {
	board := either(w >= minWidth+60, w-max(minWidth, w*55/100), 0)
	inner := min(w-board-2, widestField)
	lines := f.draw(inner, h-1-shortestFoot)
	lines = append(lines, panel(inner, h-1-len(lines))...)
	if board == 0 {
		return append([]string{b.header(w)}, indent(repeat(" ", (w-inner)/2), lines)...)
	}
	return append([]string{b.header(w)}, beside(f.board(board, h-1), board+1, lines)...)
}

func (f field) draw(w, h int) []string {
	role := func(c combat.Camp) string {
		return f.name(f.Table, f.Battle.SideOf(c)) + f.dim.Render(either(c == f.Battle.Attacker, " attacking", " defending"))
	}
	var rows []string
	apart := 2+3*int(f.fight.Count) <= h
	for i := range int(f.fight.Count) {
		if i > 0 && apart {
			rows = append(rows, f.frame.Render(" "+repeat("┄", w-4)))
		}
		rows = append(rows, f.skirmish(i, w-2)...)
	}
	rows = f.window(rows, 2*f.next, h-3)
	rows = slices.Insert(rows, 0, spread("    "+role(combat.Invader), role(combat.Player)+" ", w-2))
	head := " " + f.bold.Render("Battle for "+f.Area(f.Battle.Area)) + " "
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
		} else if !f.Combat.CanHit(f.fight.Front(s, c), f.fight.Front(s, c.Enemy())) {
			sums[c] = f.dim.Render("cannot hit")
		}
	}
	middle := spread("", sums[combat.Invader], sumsWidth/2-2) + f.frame.Render(" vs ") + fit(sums[combat.Player], sumsWidth/2-2)
	lead := f.cursor(i == f.next) + fit(either(i == f.next, f.title, f.dim).Render(fmt.Sprint(i+1)), 3)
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
		if count[name]++; count[name] == 1 {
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
		name = f.side(f.Table, f.Battle.SideOf(c)).Bold(n == wholeName).Render(name)
	}
	if f.tag != nil {
		name = f.tag(c, m) + name
	}
	return name
}

func (b *battle) legend() [][2]string {
	return [][2]string{{"+", "Supporters"}, {"7+1=8/6", "Attack, with bonus and support, and health"}, {signDead, "Dead"}, {"( )", "Withdrawn"}}
}

// panel is the question now, after as much of what the last command told as fits.
func (b *battle) panel(w, h int) []string {
	question := b.question(w)
	var told []string
	for _, e := range b.told {
		if e.Event != event.Paired {
			told = append(told, hang(" ", either(e.Role == narrate.Detail, b.look.dim, b.look.plain).Render(e.Text), w)...)
		}
	}
	if room := h - len(question); len(told) > room {
		told = b.look.window(told, len(told), room)
	}
	return append(told, question...)
}

func (b *battle) question(w int) []string {
	l, f := b.look, &b.Battle.Fight
	ask := func(title string, texts ...string) []string {
		lines := []string{l.rule(title, w)}
		for _, text := range texts {
			lines = append(lines, hang(" ", text, w)...)
		}
		return lines
	}
	switch victims := b.victims(); {
	case b.pairing():
		return ask("Is this your pairing?", "With both sides on their tables: "+b.odds.of(b.play, f, b.Battle.Attacker))
	case b.playing():
		return ask(fmt.Sprintf("Skirmish %d: your card for the %s", f.Fought+1, b.Units[f.Front(&f.Skirmishes[f.Fought], combat.Player)].Title), b.cardLines()...)
	case victims != nil:
		var options []string
		for i, u := range victims {
			options = append(options, l.key.Render(mark(digitMarks+letterMarks, i))+" "+b.Units[u].Title)
		}
		splash, _ := b.PendingSplash()
		return ask(b.Say("Splash takes which of %s {units}?", b.Whose(b.Battle.SideOf(splash.Camp))), strings.Join(options, "   "))
	}
	winner, anyone := b.Combat.Winner(f, b.Battle.Attacker)
	result := either(winner == combat.Player, l.good.Render("You win the battle."), l.bad.Render(b.Side(b.Battle.Side)+" wins the battle."))
	return ask("The result", either(anyone, result, "Nobody is left.")+either(b.MustRetreat(), b.Say(" You have {units} that must retreat."), ""))
}

// cardLines is the card as it is typed, with its exact odds.
func (b *battle) cardLines() []string {
	l := b.look
	typed := "Attack and health: " + l.title.Render(b.typed+"_")
	for a := range b.abilities.All() {
		typed += "  " + l.accent.Render(names.Title(a.String()))
	}
	if b.typed == "" && b.harmless() {
		return []string{typed, l.dim.Render("Neither side can hit here. Press enter, unless your card has an ability.")}
	}
	skirmish, err := b.card()
	if err != nil {
		return []string{typed, l.dim.Render("Type 76 for 7/6, or 10/8. Add a bonus as +2, or as +2/1 with health.")}
	}
	card := *skirmish.Card
	odds := b.Combat.CardOdds(&b.Battle.Fight, card)
	return []string{typed, fmt.Sprintf("%d/%d: %s to kill, %s to survive.", card.Attack+card.VsGround, card.Health, l.title.Render(chance(odds.Kill)), l.title.Render(chance(odds.Survive)))}
}
