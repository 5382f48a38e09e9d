package staff

import (
	"invader/internal/ai/belief"
	"invader/internal/ai/commander"
	"invader/internal/ai/plan"
	"invader/internal/board"
	"invader/internal/game"
	"invader/rules"
	"invader/rules/event"
)

// Chief is what one side's commander remembers.
type Chief struct {
	Mind   commander.Mind
	Memory belief.Memory // with headquarters
}

// chiefs is the Staff's state, for the player's seat and each invader's.
type chiefs [board.MaxSides - 1]Chief

func (c *chiefs) of(side board.Side) *Chief { return &c[side-board.Player] }

// Restore implements rules.Snapshot.
func (c chiefs) Restore(e *rules.Engine) { rules.HookOf[*Staff](e).chiefs = c }

// Staff is one game's commanders.
type Staff struct {
	g       *game.Game
	roster  *Roster
	chiefs  chiefs
	planner commander.Planner
	picture belief.Picture
	advice  advice        // for the question in hand
	mission event.Mission // the one being launched
}

// Hurry has the commanders skip their look-ahead from now on.
func (s *Staff) Hurry() { s.planner.Hasty = true }

// Snapshot implements rules.Hook.
func (s *Staff) Snapshot() rules.Snapshot { return s.chiefs }

// At implements rules.Hook.
func (s *Staff) At(moment rules.Moment, side board.Side) {
	switch turn := &s.g.Turn; moment {
	case rules.GameBegins:
		s.chiefs = chiefs{}
	case rules.LineBegins:
		s.brief(side, board.Build)
	case rules.RoundBegins:
		if s.g.HQ != nil && s.g.Round > 1 {
			s.chiefs.of(side).Mind.Age = 0 // operations are announced now, whatever its think time
			s.brief(side, board.Build)
		}
	case rules.OrderBegins:
		s.payHandicap(side)
		s.brief(side, turn.Card.Orders[turn.Order].Task)
	}
}

func (s *Staff) observer(side board.Side) belief.Observer {
	return belief.Observer{HQ: s.g.HQ, Side: side, Memory: &s.chiefs.of(side).Memory}
}

// brief has a side's commander, if it has one, plan for an order.
func (s *Staff) brief(side board.Side, task board.Task) {
	g := s.g
	preset, mind := s.roster.of(g, side), &s.chiefs.of(side).Mind
	if preset == nil {
		return
	}
	if g.HQ == nil {
		s.picture.Clear(g.Table(), nil, side)
	} else {
		g.HQ.Grant(side, mind.Due(preset, g.Round))
		o := s.observer(side)
		o.Look()
		s.picture.Draw(o)
	}
	if s.planner.Plan(preset, mind, &s.picture, task, &g.Luck.Thinking) {
		g.Engine.Emit(event.Event{Kind: event.Planned, Rule: event.D1, Side: side})
	}
}

// payHandicap spends a handicap on units. With headquarters it goes to the funds instead.
func (s *Staff) payHandicap(side board.Side) {
	g := s.g
	preset, mind := s.roster.of(g, side), &s.chiefs.of(side).Mind
	if preset == nil || g.HQ != nil {
		return
	}
	mind.Credit = min(commander.MaxCredit, mind.Credit+mind.Due(preset, g.Round))
	for mind.Credit > 0 {
		u, price := mind.Affords(preset, g.Table(), side)
		if u == board.NoUnit || !g.Engine.Bestow(side, u) {
			return
		}
		mind.Credit -= price
	}
}

// playerWeights is how the commander in the player's seat weighs the next order.
func (s *Staff) playerWeights() plan.Weights {
	s.picture.Clear(s.g.Table(), s.g.HQ, board.Player)
	return s.planner.Weights(s.roster.Player, &s.chiefs.of(board.Player).Mind, &s.picture, &s.g.Luck.Player)
}

// Ears implements game.Advisor.
func (s *Staff) Ears() *event.Ears {
	return &event.Ears{
		event.Started: func(heard *event.Event) {
			// Where the player set out from is always behind them, though nobody knows what stands there now.
			s.eachObserver(func(o belief.Observer) { o.Memory.Trail.Add(s.g.Under(heard.To)) })
		},
		event.CardDrawn: func(*event.Event) { s.eachObserver(belief.Observer.Look) },
		event.Scored:    func(*event.Event) { s.eachObserver(belief.Observer.CheckIn) },
		event.Decided:   func(heard *event.Event) { s.decided(heard.Side) },
		event.Launched:  s.carriedOut,
		event.Built:     s.carriedOut,
		event.Sent:      s.carriedOut,
	}
}

// carriedOut notes what came of a commander's plan.
func (s *Staff) carriedOut(heard *event.Event) {
	g, side := s.g, heard.Side
	if !side.Invades() || !g.Seats[side].Commanded {
		return
	}
	switch mind := &s.chiefs.of(side).Mind; heard.Kind {
	case event.Launched:
		mind.Launched(heard.Mission)
	case event.Built:
		mind.Built(s.roster.of(g, side), g.Seats[side].Faction, &g.Rules.Units[heard.Unit])
	case event.Sent:
		if path, ok := heard.From.Path(); ok {
			mind.Blooded.Add(path)
		}
	}
}

func (s *Staff) eachObserver(do func(belief.Observer)) {
	if s.g.HQ != nil {
		for side := range s.g.Sides.All() {
			do(s.observer(side))
		}
	}
}

func (s *Staff) decided(holder board.Side) {
	g, b := s.g, &s.g.Battle
	if attacker := b.SideOf(b.Attacker); s.roster.of(g, attacker) != nil {
		s.chiefs.of(attacker).Mind.Attacked(holder == attacker)
	}
	if g.HQ != nil {
		s.observer(b.Side).Battle(holder == board.Player)
	}
}

// advice is a commander's answer to a question, and the entry of its plan that gives it.
type advice struct {
	entry, answer int
	given         bool
	favoured      commander.Entry // the reason for an answer that is from no entry
}

// Advise implements game.Advisor.
func (s *Staff) Advise(q event.Question) (int, bool) {
	a := &s.advice
	a.entry, a.answer, a.given = s.chiefs.of(q.Side).Mind.Plan.Answer(q, s.mission)
	if !a.given && q.Topic == event.WhichMission {
		a.answer, a.given = int(event.NoMission), true
	}
	if !a.given && s.g.Rules.Unforeseen && q.Topic < event.WhichCard && q.Options.Len() > 1 {
		a.favoured, a.answer, a.given = s.favour(q)
	}
	return a.answer, a.given
}

// favour has a commander weigh a pick's candidates, by what it last saw.
func (s *Staff) favour(q event.Question) (commander.Entry, int, bool) {
	if s.g.HQ == nil {
		s.picture.Clear(s.g.Table(), nil, q.Side)
	} else {
		s.picture.Draw(s.observer(q.Side))
	}
	return s.planner.Favour(s.roster.of(s.g, q.Side), &s.chiefs.of(q.Side).Mind, &s.picture, q)
}

// Answered notes the answer that stood, and gives the commander's reason if it was the commander's.
func (s *Staff) Answered(q event.Question, answer int, stated bool) {
	a := s.advice
	if q.Topic == event.WhichMission {
		s.mission = event.Mission(max(0, answer))
	}
	followed := a.given && a.answer == answer
	leftToChance := !a.given && !stated && q.Topic < event.WhichBuilding && q.Options.Len() > 1
	if (followed || leftToChance) && worthAReason(q.Topic, answer) {
		if followed && a.entry == event.NotInPlan {
			a.entry = s.chiefs.of(q.Side).Mind.Plan.Note(a.favoured)
		}
		s.g.Engine.Emit(event.Event{Kind: event.Reasoned, Rule: event.D1, Side: q.Side, Proposal: int16(a.entry)})
	}
}

func worthAReason(topic event.Topic, answer int) bool {
	switch topic {
	case event.WhichMission:
		return answer != int(event.NoMission)
	case event.WhetherToGo:
		return answer == event.Wait
	}
	return topic != event.WhichStop && topic < event.WhichMission
}
