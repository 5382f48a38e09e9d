package rules

import (
	"slices"

	"invader/internal/board"
	"invader/rules/event"
	"invader/rules/lang"
)

// stepNote is what the rules work out once about a written step.
type stepNote struct {
	acting int         // the slot of the planet or path for which it is carried out, or -1
	onPath bool        // that slot is a path's
	topic  event.Topic // if it is a pick: what for, so that a commander can make it
}

// Adopt takes the compiled rules.
func (b *Book) Adopt(program *lang.Program) {
	b.Program, b.notes = program, make([]stepNote, len(program.Steps))
	for _, s := range program.Steps {
		note := stepNote{acting: s.Innermost(lang.Planet, lang.Path), topic: event.WhichMember}
		note.onPath = note.acting >= 0 && s.Scope[note.acting] == lang.Path
		if s.Act == lang.Pick && s.Self >= 0 && s.Args[0].Type.Member() == lang.Area {
			note.topic = topicOf(s.Do, 1)
		}
		b.notes[s.ID] = note
		players := slices.ContainsFunc(b.Clock.Cards, func(c EventCard) bool { return c.Do == s.Rule }) ||
			slices.Contains(b.Cued[:], s.Rule)
		b.Unforeseen = b.Unforeseen || (s.Act == lang.Pick || s.Act == lang.Call) && !s.Inherited && !players
	}
}

// topicOf goes by the first verb that has one, in some steps or in the orders that they call.
func topicOf(steps []*lang.Step, calls int) event.Topic {
	topic := event.WhichMember
	for _, s := range steps {
		switch {
		case topic != event.WhichMember:
		case s.Act == lang.Do:
			if known, ok := verbTopics[s.Verb.Name]; ok {
				topic = known
			}
		case s.Act == lang.Call && calls > 0:
			topic = topicOf(s.Rules[0].Do, calls-1)
		case s.Act == lang.If:
			topic = topicOf(slices.Concat(s.Do, s.Else), calls)
		}
	}
	return topic
}

func (h *host) Pick(c *lang.Choice) lang.Value {
	e := (*Engine)(h)
	q := e.pose(event.WhichMember, board.Nobody, c.Set)
	q.Of, q.Step = c.Type, c.Step
	if c.Self >= lang.Value(board.FirstInvader) {
		q.Topic, q.Side, q.At = e.notes[c.Step.ID].topic, board.Side(c.Self), e.acting(c.Step)
	}
	if len(c.Weights) > 0 {
		q.Weights = &c.Weights
	}
	switch {
	case c.Type == lang.Figure:
		return e.pickFigure(q, c)
	case q.Topic == event.WhichMember:
		return lang.Value(e.Decider.Pick(q))
	}
	rule := cited(c.Step, event.NoRule)
	q.Forced = rule == event.A1
	if e.Seats[q.Side].Commanded && e.waits(q) {
		e.idle(rule, q.Side, q.At, event.Waiting, board.NoUnit)
		return lang.None
	}
	return lang.Value(e.pick(rule, q))
}

// waits lets a commander hold back a line that is about to pick a target freely.
func (e *Engine) waits(q *event.Question) bool {
	if _, lined := q.At.Path(); !lined || q.Topic != event.WhichTarget || q.Forced {
		return false
	}
	answer, chosen := e.Choose(event.WhetherToGo, q.Side, q.At, 1<<event.Go|1<<event.Wait)
	return chosen && answer == event.Wait
}

// pickFigure makes one option of like units in one place. Past 64 options, it picks among the first so many.
func (e *Engine) pickFigure(q *event.Question, c *lang.Choice) lang.Value {
	var figures []event.Figure
	var members []lang.Value
	var weights []int
	for i, member := range c.Among {
		option := slices.Index(figures, e.Figure(member))
		if option < 0 {
			option = len(figures)
			figures, members, weights = append(figures, e.Figure(member)), append(members, member), append(weights, 0)
		}
		if q.Weights == nil {
			weights[option]++
		} else {
			weights[option] += c.Weights[i]
		}
	}
	q.Options, q.Figures, q.Weights = board.FirstN[uint8](min(len(figures), lang.MaxMembers)), &figures, &weights
	weights = weights[:q.Options.Len()]
	return members[e.Decider.Pick(q)]
}

// acting is the planet or path for which a running step is carried out.
func (e *Engine) acting(s *lang.Step) board.Place {
	note := &e.notes[s.ID]
	switch member := e.machine.Member(note.acting); {
	case member == lang.None:
		return board.Nowhere
	case note.onPath:
		return board.Path(member).Place()
	default:
		return board.Planet(member).Place()
	}
}
