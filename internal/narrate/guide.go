package narrate

import (
	"fmt"
	"slices"
	"strings"

	"invader/internal/board"
	"invader/internal/names"
	"invader/rules/lang"
)

// Guide is how a game works, in one screen. A pack's own paragraphs come first, less those on single actions,
// which are in the glossary. What it leaves unsaid is made from its rules. It needs only the book.
func (v Voice) Guide() (all []Term) {
	for _, paragraph := range v.Program.Guide {
		if !v.isAction(paragraph.ID) {
			all = append(all, ownTerm(paragraph.ID, paragraph.Text, false))
		}
	}
	made := v.boardGuide
	switch {
	case !v.HasBoard() && all != nil:
		return all
	case !v.HasBoard():
		made = v.writtenGuide
	}
	ownGoal := all != nil
	for _, part := range made() {
		said := func(own Term) bool { return own.ID == part.ID }
		if part.Text != "" && !slices.ContainsFunc(all, said) && (part.ID != "goal" || !ownGoal) {
			all = append(all, part)
		}
	}
	return all
}

func (v Voice) boardGuide() []Term {
	part := func(id, title, template string, args ...any) Term {
		return newTerm(id, v.Say(template, args...), false, v.Say(title))
	}
	yours := "You play your orders on the table, and mark here what they change."
	if v.Position != nil && v.Tracked() {
		yours = "An order moves your {units}, or buys more. Enter always takes a fair proposal."
	}
	end := "when " + v.Credits.EndCard + " ends the game"
	if !v.EndsByCards() {
		end = fmt.Sprint("by the end of round ", v.Fixed.Rounds)
	}
	return []Term{
		part("goal", "Goal",
			"Have %s (%s) %s. You score them at the {regroup} that closes each round, from the "+
				"{areas} that you hold. You lose at once if you are wiped out. %s",
			v.Words.Count(v.Target, "point"), v.Resources[board.Points].Symbol, end, v.endings()),
		part("a-round", "A round",
			"You give %s. After each, the program draws a card for the {invaders}, and says what they do. "+yours,
			names.Count(v.OrdersPerRound, "order", "orders")),
		part("the-invaders", "The {invaders}",
			"They come from outside the {galaxy}, by {paths}: the edges of {a planet} that no {route} uses. Their "+
				"{units} wait in {a line} on {a path}, and new ones join where their active marker lies."),
		part("their-cards", "Their cards",
			"“{Build}” adds {units}. “{Attack}” sends them into {areas}, and always against yours where they "+
				"have {a base} on the {planet}. “{Research}” unlocks better {units}, and "+
				"{depletes} {areas} that they hold."),
		part("battles", "Battles",
			"{Units} pair off in skirmishes. Each side has an attack and a health, as in 7/6, and attack that "+
				"reaches the other's health kills."),
	}
}

// writtenGuide is for a pack that has no board, and says nothing of itself.
func (v Voice) writtenGuide() []Term {
	p := v.Program
	yours := "Take your turn on the table, and then press Enter."
	if p.Actions != nil {
		label := func(a *lang.Action) string { return lang.Noun(a.ID) }
		yours = "Your actions are " + names.And(names.Each(slices.Values(p.Actions), label)) + ". Enter ends your turn."
	}
	theirs := "The program plays the other side, and lists what it does."
	if p.Questions != nil {
		theirs += " It asks you for what only you can see."
	}
	var kept []string
	for _, c := range p.Counters {
		if !c.Option && !c.Hidden && !c.Stands() {
			kept = append(kept, lang.Noun(c.ID))
		}
	}
	if kept != nil {
		theirs += " It keeps count of " + names.And(kept) + "."
	}
	return []Term{
		ownTerm("the-game", v.About, false), ownTerm("goal", v.endings(), false),
		ownTerm("your-turn", yours, false), ownTerm("their-turn", theirs, false),
	}
}

// endings is the pack's own ways to win and lose.
func (v Voice) endings() string {
	var texts []string
	for _, e := range v.Program.Endings {
		ending := *e
		if e.If != nil {
			ending.Text = "" // what is said at the end adds nothing to the condition
		}
		texts = append(texts, v.Speaker().Ending(&ending))
	}
	return strings.Join(texts, " ")
}
