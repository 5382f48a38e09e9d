package dialogue

import (
	"fmt"
	"slices"
	"strings"

	"invader/internal/board"
	"invader/internal/narrate"
	"invader/internal/notation"
	"invader/rules"
	"invader/rules/event"
)

// due is what comes once the checklist is done.
type due struct {
	label string
	hint  string // leads up to the way to go on
	line  string // the question as one line; "" if it is only a pause before another
	do    func() error
}

func (d *Dialogue) next() due {
	v := d.Voice
	switch pending := v.Pending(); {
	case d.defeated() && !d.memory.accepted && !d.knowsAll():
		return due{"check", "This is not final until you have checked it. Press", "", d.confirmDefeat}
	case pending == rules.GameOver:
		return due{"finish", "The game is over. Press", "", d.finish}
	case !v.HasBoard():
		return d.nextTurn()
	case v.Battle.Open && d.OnScreen() && v.Undefended():
		return due{"go on", d.say("You have no {unit} there to fight. Press"), "", func() error { return d.settle(nil) }}
	case v.Battle.Open && (d.OnScreen() || v.Battle.Fight.Fought > 0):
		return due{"battle", "To fight, press", "", func() error { return d.settle(nil) }}
	case v.Battle.Open:
		return due{"battle", "To fight, or to say how it went, press", "", func() error { return d.settle(nil) }}
	case d.endIsDue() && !d.style.Lines:
		return due{"the end", "The end has come. Press", "", d.offerEnd}
	case pending == rules.NextRound:
		hint := "The round is played. To {regroup}, press"
		if v.Final() {
			hint = "The next {regroup} ends the game. Press"
		}
		line := v.EndsSoFar() + " Type endcard for each that is played now. Enter ends the round."
		if v.Own.Events.Kept || !v.EndsByCards() {
			line = d.say("The round is played. Enter for the {regroup}.")
		}
		return due{d.say("{regroup}"), d.say(hint), line, d.regroup}
	}
	next := due{fmt.Sprint(d.turnName(), " ", v.Dealt+1), "", d.yourOrder() + " Enter draws the card.", d.drawCard}
	if !v.HasDeck() {
		next.line = d.yourOrder() + " Enter takes their turn."
	}
	next.hint = fmt.Sprintf("Play your order %d of %d, mark what it changed, and press", v.Dealt+1, v.OrdersPerRound)
	if v.Pending() == rules.NextCard {
		next.hint = d.yourOrder() + " For the " + d.turnName() + ", press"
	}
	if d.readsPaperOrders() {
		next.line = ""
	}
	return next
}

// yourOrder asks for the player's order, unless that has just been fought out.
func (d *Dialogue) yourOrder() string {
	if d.Voice.Pending() == rules.NextCard && d.Voice.Tracked() {
		return "Your order is given."
	}
	if d.Voice.Pending() == rules.NextCard {
		return d.say("Your {attack} is over.")
	}
	return fmt.Sprintf("Your order %d of %d.", d.Voice.Dealt+1, d.Voice.OrdersPerRound)
}

// endIsDue tells whether the last End card was counted after the regroup in which it was played.
func (d *Dialogue) endIsDue() bool {
	v := d.Voice
	playsOn := d.memory.playsOut || v.Tracked() && v.Ordered
	return v.Dealt == 0 && v.Round > 1 && v.Ends >= v.EndCards && v.EndsByCards() && !playsOn
}

// turn waits while the player does the checklist and gives an order.
func (d *Dialogue) turn() Prompt {
	if d.Voice.Pending() == rules.WhatAnswer {
		return d.query()
	}
	v, next := d.Voice, d.next()
	p := Prompt{Kind: Turn, Accept: accept(next.label, next.do), Line: next.line, Before: d.beforeOrder()}
	calm := v.HasBoard() && !v.Over() && !v.Battle.Open
	if calm && v.OutOfReach() {
		if !d.saysLostCause(d.List.Entries) {
			p.Message = []Span{plain(v.LostCause() + " ")}
		}
		p.offer(End, "end the game, which is out of reach", "end the game", d.moves(rules.End{}))
	}
	p.Message = append(p.Message, faint(next.hint+" "), Span{Text: string(Enter), Tone: Key}, faint("."))
	if v.Tracked() && (!d.endIsDue() || d.style.Lines) {
		d.ownTurn(&p)
	}
	if d.mayAct() {
		d.offerActions(&p)
	}
	d.offerHint(&p)
	d.offerReorder(&p)
	if calm && Operations(v, v.Planets) != nil {
		p.offer(Intercept, "see or intercept operations", "intercept", d.askOperation)
	}
	if v.Tracked() {
		p.offer(Side, "see your side", "your side", d.ShowBooks)
	}
	d.offerRetrace(&p)
	if v.Tracked() {
		d.offerOwnMarks(&p)
	} else if v.HasBoard() && !v.Over() {
		d.offerMarks(&p)
	}
	d.offerMending(&p)
	return p
}

func (d *Dialogue) offerMending(p *Prompt) {
	if d.Voice.HasBoard() {
		p.offer(Correct, "look closer, or correct", "correct", d.correct)
	} else {
		p.offer(Correct, "correct", "correct", func() error { return d.Ask(d.gameForm) })
	}
	p.offer(Rethink, "re-roll, override, slip in", "rethink", d.rethink)
}

// beforeOrder is what a player who sees no board should know as they give an order.
func (d *Dialogue) beforeOrder() (lines []string) {
	v := d.Voice
	if !v.HasBoard() {
		return nil
	}
	if d.endIsDue() {
		const due = "The next {regroup} ends the game. If that card was played in the {regroup} just gone, type end."
		lines = append(lines, d.say(due))
	}
	if v.OutOfReach() && !d.saysLostCause(d.memory.told) {
		lines = append(lines, v.LostCause())
	}
	pending := v.Pending()
	if pending == rules.WhatToPlan || pending == rules.WhichOrder {
		lines = append(lines, v.Warnings()...)
	}
	if pending == rules.WhichOrder {
		lines = append(lines, v.InReach()...)
	}
	return lines
}

func (d *Dialogue) saysLostCause(entries []narrate.Entry) bool {
	cause := d.Voice.LostCause()
	return slices.ContainsFunc(entries, func(e narrate.Entry) bool { return strings.Contains(e.Text, cause) })
}

// offerMarks offers the ways to record the player's own moves.
func (d *Dialogue) offerMarks(p *Prompt) {
	v := d.Voice
	marks := func(title string, areas board.Areas, fact func(board.Area) notation.Settable) func() error {
		return func() error {
			set := func(a board.Area) error { return d.move(&notation.Set{Fact: fact(a)}) }
			return d.askArea(d.say(title), areas, set)
		}
	}
	sites := v.BaseSites()&^v.Invaded()&^v.AllBases() | v.Bases(board.Player)
	p.offer(Take, d.say("take or leave {a area}"), "take", marks("Take or leave", v.Areas&^v.Invaded(), d.toggleUnits))
	p.offer(Base, d.say("build or remove {a base}"), d.say("{base}"),
		marks("Build or remove {a base}", sites, d.toggleBase))
	if !v.Battle.Open && v.Invaded() != 0 {
		p.offer(Attack, d.say("{attack}, with the odds first"), d.say("{attack}"), d.attack)
	}
	p.offer(Deplete, d.say("{deplete} or restore {a area}"), "",
		marks("{Deplete} or restore", v.Yielding, d.nextDepletion))
	d.offerPoints(p)
	d.offerEndCard(p)
	if v.Shields {
		label := "gain {shield}"
		if v.Shield {
			label = "lose {shield}"
		}
		p.offer(Shield, d.say(label), "", d.moves(&notation.Set{Fact: &notation.ShieldFact{On: !v.Shield}}))
	}
	if !v.Battle.Open {
		p.offer(Regroup, d.say("{regroup} now"), "", d.regroup)
	}
}

func (d *Dialogue) counts(counter notation.Counter, n int) func() error {
	return d.moves(&notation.Set{Fact: &notation.CountFact{Counter: counter, N: n}})
}

func (d *Dialogue) offerPoints(p *Prompt) {
	p.offer(Gain, d.say("gain {points}"), "", d.counts(notation.Points, d.Voice.Score+1))
	p.offer(Lose, d.say("lose {points}"), "", d.counts(notation.Points, d.Voice.Score-1))
}

func (d *Dialogue) offerEndCard(p *Prompt) {
	p.offer(EndCard, "count "+d.Voice.Credits.EndCard, "", d.counts(notation.Ends, d.Voice.Ends+1))
}

// toggled is the player in place of anyone else, and nobody in place of the player.
func toggled(side board.Side) board.Side {
	if side == board.Player {
		return board.Nobody
	}
	return board.Player
}

func (d *Dialogue) toggleUnits(a board.Area) notation.Settable {
	return &notation.AreaFact{Area: a, Side: toggled(d.Voice.Occupant(a))}
}

func (d *Dialogue) toggleBase(a board.Area) notation.Settable {
	return &notation.BaseFact{Area: a, Side: toggled(d.Voice.Base(a))}
}

func (d *Dialogue) nextDepletion(a board.Area) notation.Settable { return d.stepDepletion(a, 1) }

func (d *Dialogue) stepDepletion(a board.Area, by int) notation.Settable {
	stages, now := []rules.Depletion{rules.Fresh, rules.PartlyDepleted, rules.FullyDepleted}, d.Voice.Depletion(a)
	if !d.Voice.Program.Uses("partly-deplete") && now != rules.PartlyDepleted {
		stages = slices.Delete(stages, 1, 2)
	}
	return &notation.DepletedFact{Area: a, Depletion: Cycle(stages, now, by)}
}

// Cycle is the value so many places on from the present one, going round at both ends.
func Cycle[T comparable](values []T, now T, by int) T {
	return values[Around(slices.Index(values, now), by, len(values))]
}

// Around steps through n things, going round at both ends.
func Around(at, by, n int) int { return ((at+by)%n + n) % n }

func (d *Dialogue) regroup() error {
	if d.Voice.Tracked() {
		return d.ownRegroup()
	}
	return d.regroupWith(rules.Regroup{}, nil)
}

// regroupWith ends the round, after what has been told of it.
// The step that has the player's own End cards played also says how to count them.
func (d *Dialogue) regroupWith(move rules.Regroup, told []narrate.Entry) error {
	card := d.Voice.Credits.EndCard
	return d.play(move, func(entries []narrate.Entry) error {
		plays := slices.IndexFunc(entries, func(e narrate.Entry) bool { return e.PlaysEnd })
		switch round := find(entries, event.RoundBegan); {
		case round < 0 || d.Voice.Own.Events.Kept || !d.Voice.EndsByCards():
		case plays >= 0:
			entries[plays].Text += " Press `endcard` for each End card."
		default:
			step := narrate.Entry{Role: narrate.Step, Text: "Press `endcard` when " + card + " comes."}
			step.Rules = []string{event.T5.String()}
			entries = slices.Insert(entries, round, step)
		}
		heading := find(entries, event.Regrouped) + 1
		return d.tell(slices.Insert(entries, heading, told...))
	})
}

func (d *Dialogue) offerEnd() error {
	v := d.Voice
	const standing = "%s has been played %d times. You have %d of the %d {points} that you need."
	return d.choose("The end", d.say(standing, v.Credits.EndCard, v.Ends, v.Score, v.Target),
		option("End the game now", d.say("The card was played in the {regroup} just gone."), d.moves(rules.End{})),
		option("Play this round out", d.say("The game ends at its {regroup}."), d.playOut))
}

func (d *Dialogue) playOut() error {
	if d.Voice.Tracked() {
		d.memory.playsOut = true
		return d.Back()
	}
	return d.drawCard()
}

func (d *Dialogue) defeated() bool {
	return d.Game.Over() && !d.Game.Won() && d.Game.Ending != event.Undecided && d.Session.History.CanUndo() &&
		!d.OnScreen()
}

// confirmDefeat asks first, since a defeat rests on what the program has been told.
func (d *Dialogue) confirmDefeat() error {
	verdict, means := d.Voice.Verdict(), "correct or set"
	if d.Voice.HasBoard() {
		means = "take, base, score or set"
	}
	return d.ask(Prompt{
		Title: "Is this defeat?", Message: message(verdict + " Does the picture match your table?"),
		Line: "By my record the game is over. " + verdict + " Is that so on your table? Enter for yes, or no.",
		Options: []Option{
			{ID: "yes", Label: "Yes: accept the defeat", Choose: func() error {
				d.memory.accepted, d.open = true, d.open[:1]
				return d.finish()
			}},
			{
				ID:    "no",
				Label: "No: take it back",
				About: "Undoes the last step, so that you can correct the position.",
				Choose: func() error {
					return d.reprieve("Tell me what I have missed, with " + means + ".")
				},
			},
			option("No: I forgot a move", "Slips it in before the last "+d.turnName()+".", d.askSlip),
		},
	})
}

// reprieve goes back to before a defeat. A screen shows each undo by itself.
func (d *Dialogue) reprieve(first string) error {
	err := d.retrace(Undo)
	for d.style.Lines && err == nil && d.defeated() {
		err = d.retrace(Undo)
	}
	d.aloud(first + " Then take that step again: the luck stays the same.")
	return err
}

// turnName is what one draw is called.
func (d *Dialogue) turnName() string {
	if d.Voice.HasDeck() {
		return "card"
	}
	return "turn"
}
