package tui

import (
	"fmt"
	"slices"

	"invader/internal/board"
	"invader/internal/game"
	"invader/internal/narrate"
	"invader/internal/notation"
	"invader/internal/script"
	"invader/rules"
	"invader/rules/event"
)

// next is what Enter does once the checklist has been read.
func (p *play) next() (label string, do func()) {
	switch {
	case p.Over() && (p.Won() || p.accepted):
		return "finish", p.finish
	case p.Over():
		return "check", p.confirmDefeat
	case p.Battle.Open:
		return "battle", p.answerBattle
	case script.EndIsDue(p.Table):
		return "the end", p.offerEnd
	case p.Dealt >= p.OrdersPerRound:
		return p.Say("{regroup}"), p.regroup
	}
	return fmt.Sprint("card ", p.Dealt+1), p.drawCard
}

// hint says what the player does before the next Enter.
func (p *play) hint() string {
	say := func(template string, k key, args ...any) string {
		return p.look.dim.Render(p.Say(template, args...)) + " " + p.look.key.Render(k.label) + p.look.dim.Render(".")
	}
	switch {
	case p.Over() && (p.Won() || p.accepted):
		return say("The game is over. Press", keyEnter)
	case p.Over():
		return say("This is not final until you have checked it. Press", keyEnter)
	case p.Battle.Open:
		return say("To fight, or to say how it went, press", keyEnter)
	case script.EndIsDue(p.Table):
		return say("The end has come. Press", keyEnter)
	case p.Dealt >= p.OrdersPerRound:
		return say(either(p.Final(), "The next {regroup} ends the game. Press", "The round is played. To {regroup}, press"), keyEnter)
	}
	return say("Play your order %d of %d, mark what it changed, and press", keyEnter, p.Dealt+1, p.OrdersPerRound)
}

// regroup ends its checklist with the key that counts an End card.
func (p *play) regroup() {
	p.exec("regroup", func(entries []narrate.Entry) {
		if i := slices.IndexFunc(entries, func(e narrate.Entry) bool { return e.Event == event.RoundBegan }); i >= 0 {
			text := fmt.Sprintf("If you play %s, press %s.", p.Credits.EndCard, keyEndCard.label)
			entries = slices.Concat(entries[:i], []narrate.Entry{{Role: narrate.Step, Text: text, Rules: []string{event.T5.String()}}}, entries[i:])
		}
		p.tell(entries)
	})
}

func (p *play) drawCard() {
	if p.prefs.PaperCards {
		p.askOrder(game.Play{})
	} else {
		p.move(&rules.Draw{})
	}
}

// turnKeys record the player's own moves.
func (p *play) turnKeys() []binding {
	calm := !p.Battle.Open
	return slices.Concat(
		[]binding{
			keyTake.does(p.Say("take or leave {a area}"), func() { p.mark("Take or leave", p.Areas&^p.Invaded(), p.toggleUnits) }).briefly("take"),
			keyBase.does(p.Say("build or remove {a base}"), func() { p.mark("Build or remove {a base}", p.ownBaseSites(), p.toggleBase) }).briefly(p.Say("{base}")),
		},
		when(calm && p.Invaded() != 0, keyAttack.does(p.Say("{attack}, with the odds first"), p.attack).briefly(p.Say("{attack}"))),
		[]binding{
			keyDeplete.does(p.Say("{deplete} or restore {a area}"), func() { p.mark("{Deplete} or restore", p.Yielding, p.nextDepletion) }).quietly(),
			keyPoints.steps(p.Say("{points} from an event"), func(by int) { p.set(&notation.CountFact{Counter: notation.Points, N: p.Score + by}) }).quietly(),
			keyEndCard.does("count "+p.Credits.EndCard, func() { p.set(&notation.CountFact{Counter: notation.Ends, N: p.Ends + 1}) }).quietly(),
		},
		when(p.Shields, keyShield.does(p.Say(either(p.Shield, "lose {shield}", "gain {shield}")), func() { p.set(&notation.ShieldFact{On: !p.Shield}) }).quietly()),
		when(calm, keyRegroup.does(p.Say("{regroup} now"), p.regroup).quietly()))
}

// mark asks for an area, and sets a fact about it.
func (p *play) mark(title string, areas board.Areas, fact func(board.Area) notation.Settable) {
	p.pickArea(p.Say(title), areas, func(a board.Area) { p.set(fact(a)) })
}

func (p *play) toggleUnits(a board.Area) notation.Settable {
	return &notation.AreaFact{Area: a, Side: either(p.Occupant(a) == board.Player, board.Nobody, board.Player)}
}

func (p *play) ownBaseSites() board.Areas {
	return p.BaseSites()&^p.Invaded()&^p.AllBases() | p.Bases(board.Player)
}

func (p *play) toggleBase(a board.Area) notation.Settable {
	return &notation.BaseFact{Area: a, Side: either(p.Base(a) == board.Player, board.Nobody, board.Player)}
}

func (p *play) nextDepletion(a board.Area) notation.Settable {
	return &notation.DepletedFact{Area: a, Depletion: p.stepDepletion(a, 1)}
}

func (p *play) stepDepletion(a board.Area, by int) rules.Depletion {
	stages := []rules.Depletion{rules.Fresh, rules.PartlyDepleted, rules.FullyDepleted}
	if !p.TwoStep && p.Depletion(a) != rules.PartlyDepleted {
		stages = slices.Delete(stages, 1, 2)
	}
	return cycle(stages, p.Depletion(a), by)
}

// cycle is the value so many places on from the present one.
func cycle[T comparable](values []T, now T, by int) T {
	return values[around(slices.Index(values, now), by, len(values))]
}

func (p *play) offerEnd() {
	p.choose("The end", p.Say("%s has been played %d times. You have %d of the %d {points} that you need.", p.Credits.EndCard, p.Ends, p.Score, p.Target),
		item{label: "End the game now", about: p.Say("The card was played in the {regroup} just gone."), do: func() { p.move(rules.End{}) }},
		item{label: "Play this round out", about: p.Say("The game ends at its {regroup}."), do: p.drawCard})
}

func (p *play) confirmDefeat() {
	p.choose("Is this defeat?", p.Verdict()+" Does the picture match your table?",
		item{label: "Yes: accept the defeat", do: func() { p.accepted = true; p.backTo(p); p.finish() }},
		item{label: "No: take it back", about: "Undoes the last step, so that you can correct the position.", do: func() { p.retrace("undo") }},
		item{label: "No: I forgot a move", about: "Slips it in before the last card.", do: p.slip})
}

func (p *play) finish() {
	p.choose(either(p.Won(), "Victory", "Defeat"), p.Say("%s The game took %d rounds and %d cards.", p.Verdict(), p.Round, p.Played),
		item{label: "Read the log", do: p.openLog},
		item{label: "Start a new game", do: func() { p.setUp() }},
		item{label: "Quit", do: p.quit})
}
