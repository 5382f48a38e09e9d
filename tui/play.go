package tui

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"invader/internal/board"
	"invader/internal/game"
	"invader/internal/history"
	"invader/internal/narrate"
	"invader/internal/notation"
	"invader/internal/script"
	"invader/rules"
	"invader/rules/event"
)

// play is the main screen. The game's other screens hang from it, and change the game through it.
type play struct {
	*app
	narrate.Voice
	history *history.History
	game    *game.Game

	captions [2]string // for the header: a long one and a short one
	list     checklist
	changed  places
	raised   [board.MaxSides]board.Buildings
	leftAt   *game.Game               // the position before a run of undos and redos
	retraced bool                     // that run has made the checklist
	lists    map[game.State]checklist // as each stood when a command left that position
	answer   int                      // the last way that a battle was answered
	pinned   board.Side               // whose commander the main screen shows
	accepted bool                     // the player has confirmed the defeat
}

// newPlay shows the session's game.
func (a *app) newPlay(entries []narrate.Entry) *play {
	h := a.session.History
	p := &play{app: a, Voice: narrate.VoiceOf(h.Game), history: h, game: h.Game, list: newChecklist(entries), captions: [2]string{h.Game.Rules.Name, "invader"}}
	p.lists = map[game.State]checklist{}
	p.compare(h.Before())
	return p
}

// resumeGame opens a save on what the player was last told to do.
func (a *app) resumeGame() {
	var entries []narrate.Entry
	h, steps := a.session.History, 0
	for step := range h.Steps {
		entries = slices.Concat(step.Entries, entries)
		if steps++; !onlyNoted(step.Entries) || steps == script.RecentSteps {
			break
		}
	}
	if h.Notice != "" {
		entries = slices.Insert(entries, 0, narrate.Entry{Role: narrate.Title, Text: h.Notice + "."})
	}
	if h.Game.Battle.Open && h.Game.Battle.Fight.Fought > 0 && h.Notice == "" {
		p := a.newPlay(nil)
		a.show(p)
		a.push(&battle{play: p, told: entries})
		return
	}
	a.show(a.newPlay(entries))
}

func onlyNoted(entries []narrate.Entry) bool {
	return len(entries) == 1 && entries[0].Event == event.Corrected
}

// compare marks what differs from an earlier position.
func (p *play) compare(before *game.Game) {
	p.changed, p.raised = places{}, [board.MaxSides]board.Buildings{}
	if before == nil {
		return
	}
	for _, change := range notation.Changes(before, p.game) {
		if f, ok := change.To.(*notation.BuildingFact); ok {
			p.raised[f.Side].Add(f.Building)
		} else if _, place := p.Fact(change.To); place != board.Nowhere {
			p.changed[place] = true
		}
	}
}

// exec runs a command, asking for the player's own dice as it needs them. A refusal is shown and changes nothing.
func (p *play) exec(text string, then func([]narrate.Entry)) {
	var entries []narrate.Entry
	var err error
	before := p.game.Fork()
	p.session.OwnDice = p.prefs.OwnDice
	work := func() { entries, err = p.session.Exec(text) }
	after := func() {
		if need, ok := errors.AsType[*game.NeedRoll](err); ok {
			p.push(&diceCup{play: p, throw: need.Throw, rolled: func(total int) { p.exec(withRoll(text, total), then) }})
		} else if p.session.History != p.history {
			p.show(p.newPlay(entries))
		} else if !p.failed(err) {
			if before.State() != p.game.State() {
				p.compare(before)
				p.accepted, p.leftAt, p.retraced = false, nil, false
				p.list.withdrawOffer()
				p.keepList(before.State(), entries)
			}
			then(entries)
		}
	}
	if p.thinks() {
		p.background(work, after)
		return
	}
	work()
	after()
}

// keepList remembers the checklist, for an undo that comes back to this position.
func (p *play) keepList(left game.State, told []narrate.Entry) {
	switch kept, ok := p.lists[left]; {
	case len(told) > 0 && told[0].Event == event.Retraced:
	case ok && p.list.earlier > 0: // it has come back once already, and only its ticks are new
		for i := range kept.needed() {
			if p.list.done[p.list.earlier+i] {
				kept.done[i] = true
			}
		}
	case left.Played > 0 || len(p.list.done) > 0: // a card has been drawn, so the table is set up
		p.lists[left] = p.list
	}
}

// thinks tells whether a command may take a commander's time.
func (p *play) thinks() bool { return p.game.Setup.Commanded != 0 }

// withRoll is a command with one more roll stated.
func withRoll(text string, total int) string {
	line, _ := notation.Cut(text) // it has just been run
	return line.With("roll", strconv.Itoa(total)).String()
}

// do runs a command, and comes back to the main screen or the battle with what it says.
func (p *play) do(text string) { p.exec(text, p.tell) }

func (p *play) move(m rules.Move) { p.do(notation.SpellMove(p.game, m)) }

func (p *play) set(f notation.Settable) { p.move(&notation.Set{Fact: f}) }

// amend makes a fact true, and stays on the screen that asked.
func (p *play) amend(f notation.Settable) {
	p.exec(notation.SpellMove(p.game, &notation.Set{Fact: f}), func(entries []narrate.Entry) { p.inform(entries[0].Text) })
}

// tell puts entries on the checklist, after any that have not been read.
// The player's own move is only acknowledged, so the checklist stays.
func (p *play) tell(entries []narrate.Entry) {
	if b, ok := p.fighting(); ok && b.hears(entries) {
		return
	}
	p.backTo(p)
	switch {
	case len(entries) == 0:
	case onlyNoted(entries):
		p.inform(entries[0].Text)
	case entries[0].Event == event.Retraced:
		p.list = newChecklist(entries) // what was unread has been taken back
	default:
		p.list = newChecklist(slices.Concat(p.list.unread(), entries))
	}
}

// retrace undoes or redoes. After several in a row, the list also covers a table that has not been touched since the first.
func (p *play) retrace(command string) {
	from, retraced, undoing, over := p.leftAt, p.retraced, command == "undo", p.lastStep()
	if from == nil || len(p.list.done) > p.list.carried {
		from = p.game.Fork()
	}
	p.exec(command, func(entries []narrate.Entry) {
		if !undoing {
			over = p.lastStep()
		}
		entries, offer := cutOffer(entries)
		_, fighting := p.fighting()
		// The player's own move left the checklist alone, and so does taking it back.
		if onlyNoted(over.Entries) && !retraced && !fighting && command != redoOlder {
			p.leftAt = from
			p.backTo(p)
			p.list.withdrawOffer()
			p.list.entries = slices.Concat(p.list.entries, offer)
			p.inform(entries[0].Text + " Now: " + strings.Join(narrate.Aloud(entries[1:]), " "))
			return
		}
		isStep := func(e narrate.Entry) bool { return e.Role == narrate.Step }
		for _, e := range narrate.Restore(from, p.game) {
			if isStep(e) && !slices.ContainsFunc(entries, func(o narrate.Entry) bool { return o.Text == e.Text }) {
				if !slices.ContainsFunc(entries, isStep) {
					entries = entries[:1] // it is no longer true that nothing moves
				}
				entries = append(entries, e)
			}
		}
		p.leftAt, p.retraced = from, true
		p.tell(append(entries, offer...))
		if earlier, ok := p.lists[p.game.State()]; ok && undoing && !retraced && !fighting {
			p.list.after(earlier)
		}
	})
}

const redoOlder = "redo older"

// cutOffer parts an undo's entries from its offer of an older line, in which it names the key.
func cutOffer(entries []narrate.Entry) (rest, offer []narrate.Entry) {
	last := entries[len(entries)-1]
	if last.Event != olderWaits {
		return entries, nil
	}
	last.Text = strings.ReplaceAll(last.Text, "`"+redoOlder+"`", "the key "+keyOlder.label)
	return entries[:len(entries)-1], []narrate.Entry{last}
}

func (p *play) lastStep() history.Step {
	for step := range p.history.Steps {
		return step
	}
	return history.Step{}
}

func (p *play) retraceKeys() []binding {
	older := keyOlder.does("redo the older line", func() { p.retrace(redoOlder) }).briefly("older line")
	return slices.Concat(
		when(p.history.CanRedoOlder(), older),
		when(p.history.CanUndo(), keyUndo.does("undo", func() { p.retrace("undo") })),
		when(p.history.CanRedo(), keyRedo.does("redo", func() { p.retrace("redo") })))
}

func (p *play) keys() []binding {
	entry, listed := p.list.current()
	label, next := p.next()
	unread := len(p.list.unread()) > 0
	return slices.Concat(
		when(unread, keyEnter.does("read on", p.list.turnPage), keyPass.does("pass the rest", func() { p.list.seen = len(p.list.entries); next() }).quietly()),
		when(!unread, keyEnter.does(label, next)),
		when(p.list.todo() >= 0, keySpace.does("tick off a step", p.list.tick).briefly("tick")),
		p.reorderKey(),
		when(!p.Over() && !p.Battle.Open && operationsAt(p.HQ, p.Planets) != nil, keyIntercept.does("see or intercept operations", p.counterOperations).briefly("intercept")),
		when(listed, keyWhy.does("why", func() { p.why(entry) })),
		p.retraceKeys(),
		when(!p.Over(), p.turnKeys()...),
		when(len(p.list.entries) > 1, keyUpDown.steps("move in the checklist", p.list.move).quietly()),
		[]binding{
			keyCorrect.does("look closer, or correct", p.correct).briefly("correct"),
			keyRethink.does("re-roll, override, slip in", p.rethink).briefly("rethink"),
		},
		p.commonKeys())
}

// commonKeys work on the battle screen too.
func (p *play) commonKeys() []binding {
	return append(p.insightKeys(),
		keyLog.does("log", p.openLog),
		keyOptions.does("own dice, cards, colours", p.options).briefly("options"),
		keyCommand.does("type any command", func() { p.command("") }).briefly("command"),
		keyQuit.does("quit; the game is saved", p.quit).briefly("quit"))
}

// insightKeys only look, so they work while watching too.
func (p *play) insightKeys() []binding {
	return slices.Concat(
		when(len(p.commanded()) > 0, keyInspector.does("inspect the commanders", p.inspect).briefly("inspect")),
		when(!p.Over(), keyForecast.does("forecast", p.forecast)),
		[]binding{keyLookUp.does("look up rules and tables", p.lookUp).briefly("look up")})
}

// choose opens a menu beside the board.
func (p *play) choose(title, intro string, items ...item) *menu {
	m := p.form(title, fixed(items))
	if intro != "" {
		m.intro = fixed(intro)
	}
	return m
}

// form opens a menu whose lines follow the game or a draft.
func (p *play) form(title string, items func() []item) *menu {
	m := &menu{app: p.app, stage: p.stage(), title: title, items: items}
	p.push(m)
	return m
}

// stage is under the battle while that is on screen, and otherwise beside the board.
func (p *play) stage() stage {
	if b, ok := p.fighting(); ok {
		return b.stage
	}
	return func(w, h int, panel func(w, h int) []string) []string { return p.layout(p.scene(), w, h, panel) }
}

// settle makes a form's fact true and closes the form. If the fact is refused, the form stays.
func (p *play) settle(f notation.Settable) {
	p.exec(notation.SpellMove(p.game, &notation.Set{Fact: f}), func(entries []narrate.Entry) {
		p.pop()
		p.inform(entries[0].Text)
	})
}
