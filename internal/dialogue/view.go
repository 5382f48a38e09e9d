package dialogue

import (
	"cmp"
	"slices"
	"strings"

	"invader/internal/board"
	"invader/internal/game"
	"invader/internal/history"
	"invader/internal/layout"
	"invader/internal/narrate"
	"invader/internal/notation"
	"invader/internal/prefs"
	"invader/rules"
	"invader/rules/lang"
)

// View is the game as it is shown. It is empty until there is one.
type View struct {
	Game    *game.Game
	Voice   narrate.Voice // the position, and the words for it
	List    Checklist
	Changed map[board.Place]bool            // by the last command
	Raised  [board.MaxSides]board.Buildings // whose level that changed
	Was     lang.Kept                       // the counters and cards before it
	Fight   *Fight                          // while a battle is being fought here
	Grid    layout.Grid                     // where the areas of the pack's own map lie
	Notice  string                          // for the front end to show, and then clear
}

// memory is what the dialogue keeps of one game besides its history.
type memory struct {
	told      []narrate.Entry          // by the last command
	leftAt    *game.Game               // the position before a run of undos and redos
	retraced  bool                     // that run has made the checklist
	lists     map[game.State]Checklist // as each stood when a command left that position
	settled   int                      // the last way that a battle was settled
	unasked   int                      // how many questions on the last paper card were left out
	plan      draftPlan
	teaching  teaching
	realCards bool // the player types their combat cards
	playsOut  bool // a tracked player has chosen to play the last round
	inPlay    bool // the game has been seen unfinished
	lookedAt  *lookedAt
	hindsight *hindsight // of that ending, once it is known
	accepted  bool       // the player has confirmed the defeat
}

// Badge is the player's choice for a side, or else the pack's.
func Badge(chosen *prefs.Preferences, t rules.Table, side board.Side) prefs.Badge {
	colour, emblem, own := t.Economy.Colour, t.Economy.Emblem, chosen.Badges[t.SideID(side)]
	if side != board.Player {
		colour, emblem = t.Faction(side).Colour, t.Faction(side).Emblem
	}
	return prefs.Badge{Colour: cmp.Or(own.Colour, colour), Emblem: cmp.Or(own.Emblem, emblem)}
}

// Name is a side's name, with its badge.
func Name(chosen *prefs.Preferences, t rules.Table, side board.Side) Span {
	switch side {
	case board.Nobody:
		return faint("none")
	case board.Player:
		return Span{Text: "You", Badge: Badge(chosen, t, side)}
	}
	return Span{Text: t.Faction(side).Title, Badge: Badge(chosen, t, side)}
}

func (d *Dialogue) name(side board.Side) Span { return Name(d.Prefs, d.Voice.Table, side) }

// show turns to the session's game, with a checklist.
func (d *Dialogue) show(entries []narrate.Entry) {
	h := d.Session.History
	d.View = View{Game: h.Game, Voice: narrate.VoiceOf(h.Game)}
	d.List = d.checklist(entries)
	if m := d.Voice.Program.Map; m != nil {
		d.Grid = layout.Of(m)
	}
	d.memory = memory{told: entries, lists: map[game.State]Checklist{}}
	d.settingUp, d.lastHeard = nil, d.List.Entries
	d.Compare(h.Before())
}

// recentSteps bounds a look back, so that a long game opens as quickly as a short one.
const recentSteps = 120

// resume opens a game on what the player was last told to do.
func (d *Dialogue) resume() {
	var entries []narrate.Entry
	h, steps := d.Session.History, 0
	for step := range h.Steps {
		entries = slices.Concat(step.Entries, entries)
		steps++
		if !OnlyNoted(step.Entries) || steps == recentSteps {
			break
		}
	}
	d.show(entries)
	if h.Notice != "" {
		d.List = d.checklist(slices.Insert(entries, 0, title(h.Notice+".")))
		d.aloud(h.Notice + ".")
	} else if d.Voice.Battle.Fight.Fought > 0 {
		d.List, d.Fight = NewChecklist(nil), &Fight{Told: entries, agreed: d.style.Lines}
	}
	d.aloud(d.Voice.Standing())
	d.aloud("The last step was:")
	d.hear(d.LastStep().Entries)
	d.Cancel()
}

// LastStep is the command that led to the position.
func (d *Dialogue) LastStep() history.Step {
	for step := range d.Session.History.Steps {
		return step
	}
	return history.Step{}
}

// Compare marks what differs from an earlier position, if there is one.
func (v *View) Compare(before *game.Game) {
	v.Changed, v.Raised = map[board.Place]bool{}, [board.MaxSides]board.Buildings{}
	v.Was = ""
	if before == nil {
		return
	}
	v.Was = before.Kept
	for _, change := range notation.Changes(before, v.Game) {
		if f, ok := change.To.(*notation.BuildingFact); ok {
			v.Raised[f.Side].Add(f.Building)
		} else if _, place := v.Voice.Fact(change.To); place != board.Nowhere {
			v.Changed[place] = true
		}
	}
}

// PlaceOf finds the area or the path that an entry names.
func (v *View) PlaceOf(id string) board.Place {
	for _, place := range placesOf(v.Voice.Areas, v.Voice.Paths) {
		if v.Voice.PlaceID(place) == id {
			return place
		}
	}
	return board.Nowhere
}

// moved brings the view up to date after a command, and keeps the checklist for an undo that comes back.
func (d *Dialogue) moved(before *game.Game, told []narrate.Entry) {
	m, left := &d.memory, before.State()
	m.told = told
	if left == d.Game.State() {
		return
	}
	d.Compare(before)
	d.List.withdrawOffer()
	m.accepted, m.leftAt, m.retraced = false, nil, false
	switch kept, ok := m.lists[left]; {
	case isRetrace(told):
	case ok && d.List.earlier > 0: // it has come back once already, and only its ticks are new
		for i := range kept.Needed() {
			if d.List.Done[d.List.earlier+i] {
				kept.Done[i] = true
			}
		}
	case before.Played > 0 || len(d.List.Done) > 0: // a card has been drawn, so the table is set up
		m.lists[left] = d.List
	}
}

// tell puts entries on the checklist, after any that have not been read, and drops the open questions.
// The player's own move is only acknowledged, so the checklist stays.
func (d *Dialogue) tell(entries []narrate.Entry) error {
	defer d.Cancel()
	if d.Fight != nil && d.fightGoesOn(entries) {
		d.Fight.Told, d.Fight.abilities = d.AsNews(entries), nil
		return nil
	}
	d.Fight = nil
	switch {
	case len(entries) == 0:
	case OnlyNoted(entries):
		d.Notice = entries[0].Text
	case isRetrace(entries):
		d.List = d.checklist(entries) // what was unread has been taken back
	default:
		d.List = d.checklist(slices.Concat(d.List.Unread(), entries))
	}
	return nil
}

// retrace undoes or redoes. After several in a row, the checklist also covers
// a table that has not been touched since the first.
func (d *Dialogue) retrace(way Verb) error {
	h, m := d.Session.History, &d.memory
	fighting := d.Fight != nil
	from, fresh, over := m.leftAt, !m.retraced && !fighting, d.LastStep()
	if from == nil || len(d.List.Done) > d.List.carried {
		from = d.Game.Fork()
	}
	work := map[Verb]func() ([]narrate.Entry, error){Undo: d.undo, Redo: d.redo, RedoOlder: h.RedoOlder}[way]
	return d.change(work, func(entries []narrate.Entry) error {
		if way != Undo {
			over = d.LastStep()
		}
		entries, offer := cutOffer(entries)
		m.leftAt = from
		// The player's own move left the checklist alone, and so does taking it back.
		if fresh && OnlyNoted(over.Entries) && way != RedoOlder {
			d.List.Entries = slices.Concat(d.List.Entries, offer)
			d.Notice = entries[0].Text + " Now: " + strings.Join(narrate.Aloud(entries[1:]), " ")
			return d.tell(nil)
		}
		m.retraced = true
		err := d.tell(slices.Concat(withSteps(entries, narrate.Restore(from, d.Game)), offer))
		if earlier, ok := m.lists[d.Game.State()]; ok && fresh && way == Undo {
			d.List.after(earlier)
		}
		if err == nil && fighting && d.Fight == nil && d.OnScreen() && d.Voice.Battle.Open && !d.Voice.Undefended() {
			d.List.Seen = len(d.List.Entries) // with no board, there is nothing to put back
			return d.fightHere()
		}
		return err
	}, asItIs)
}

// withSteps adds to an undo's entries those of some steps that it lacks.
func withSteps(entries, more []narrate.Entry) []narrate.Entry {
	for _, e := range more {
		if !isStep(e) || slices.ContainsFunc(entries, func(o narrate.Entry) bool { return o.Text == e.Text }) {
			continue
		}
		if !slices.ContainsFunc(entries, isStep) {
			entries = entries[:1] // it is no longer true that nothing moves
		}
		entries = append(slices.Clip(entries), e)
	}
	return entries
}

func (d *Dialogue) offerRetrace(p *Prompt) {
	h := d.Session.History
	offer := func(can bool, way Verb, label, brief string) {
		if can {
			p.offer(way, label, brief, func() error { return d.retrace(way) })
		}
	}
	offer(h.CanRedoOlder(), RedoOlder, "redo the older line", "older line")
	offer(h.CanUndo(), Undo, "undo", "undo")
	offer(h.CanRedo(), Redo, "redo", "redo")
}
