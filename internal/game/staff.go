package game

import (
	"invader/internal/ai/belief"
	"invader/internal/ai/commander"
	"invader/internal/ai/plan"
	"invader/internal/board"
	"invader/rules"
	"invader/rules/event"
)

// Chief is what one side's commander remembers.
type Chief struct {
	Mind   commander.Mind
	Memory belief.Memory // with headquarters
}

// Chiefs is the commanders' part of the State, for the player's seat and each invader's.
type Chiefs [board.MaxSides - 1]Chief

// Of is a side's.
func (c *Chiefs) Of(side board.Side) *Chief { return &c[side-board.Player] }

// Commander is the preset that thinks for a side; nil for classic.
func (g *Game) Commander(side board.Side) *commander.Preset {
	if side == board.Player {
		return g.Rules.PlayerCommander
	}
	return g.Rules.commanderOf(g.Seats[side].Faction)
}

func (r *Rules) commanderOf(f board.Faction) *commander.Preset {
	if r.ByFaction == nil {
		return nil
	}
	return r.ByFaction[f]
}

// staff joins the commanders to the game: it shows them what they may see, and passes on their answers.
type staff struct {
	g        *Game
	listener event.Listener
	planner  commander.Planner
	picture  belief.Picture
	mission  rules.Mission // the one being launched
}

// Listen sets who hears the game's events; nil for nobody.
func (g *Game) Listen(l event.Listener) {
	if g.engine.Listener = l; g.Rules.ByFaction != nil {
		g.thinkers().listener = l
		g.engine.Listener, g.engine.Staff = g.staff, g.staff
	}
}

func (g *Game) thinkers() *staff {
	if g.staff == nil {
		g.staff = &staff{g: g}
	}
	return g.staff
}

func (s *staff) observer(side board.Side) belief.Observer {
	g := s.g
	return belief.Observer{Engine: &g.engine, Side: side, Memory: &g.Chiefs.Of(side).Memory, Fog: g.Commander(side).Fog}
}

// Brief implements rules.Staff.
func (s *staff) Brief(side board.Side, task board.Task) {
	g := s.g
	preset, mind := g.Commander(side), &g.Chiefs.Of(side).Mind
	if g.Rules.HQ == nil {
		s.picture.Clear(g.Table(), side)
	} else {
		for ; int(mind.Paid) < g.Round; mind.Paid++ {
			g.engine.Grant(side, preset.Economy.Handicap(int(mind.Paid)+1))
		}
		o := s.observer(side)
		o.Look()
		s.picture.Draw(o)
	}
	s.planner.Hasty = g.Hasty
	if s.planner.Plan(preset, mind, &s.picture, task, &g.Luck.Thinking) {
		g.engine.Emit(event.Event{Kind: event.Planned, Rule: event.D1, Side: side})
	}
}

// PlayerWeights is how the commander in the player's seat weighs the next order; even if there is none.
func (g *Game) PlayerWeights() plan.Weights {
	preset := g.Commander(board.Player)
	if preset == nil {
		return plan.Even
	}
	s := g.thinkers()
	s.picture.Clear(g.Table(), board.Player)
	return s.planner.Weights(preset, &g.Chiefs.Of(board.Player).Mind, &s.picture, &g.Luck.Player)
}

// Hear passes an event on, and then lets the commanders learn from it.
func (s *staff) Hear(heard *event.Event) {
	if s.listener != nil {
		s.listener.Hear(heard)
	}
	switch side := heard.Side; {
	case heard.Kind == event.Started:
		// Where the player set out from is always behind them, though nobody knows what stands there now.
		s.eachObserver(func(o belief.Observer) { o.Memory.Trail.Add(o.Under(heard.To)) })
	case heard.Kind == event.CardDrawn:
		s.eachObserver(belief.Observer.Look)
	case heard.Kind == event.Scored:
		s.eachObserver(belief.Observer.CheckIn)
	case heard.Kind == event.Decided:
		s.decided(side)
	case s.g.Seats[side].Thinks:
		s.carriedOut(side, heard)
	}
}

// carriedOut notes what came of a commander's plan.
func (s *staff) carriedOut(side board.Side, heard *event.Event) {
	g := s.g
	switch mind := &g.Chiefs.Of(side).Mind; heard.Kind {
	case event.Launched:
		mind.Launched(rules.Mission(heard.N))
	case event.Built:
		mind.Built(g.Commander(side), g.Seats[side].Faction, &g.Rules.Units[heard.Unit])
	case event.Sent:
		if path, ok := heard.From.Path(); ok {
			mind.Blooded.Add(path)
		}
	}
}

func (s *staff) eachObserver(do func(belief.Observer)) {
	if s.g.Rules.HQ != nil {
		for side := range s.g.Sides.All() {
			do(s.observer(side))
		}
	}
}

func (s *staff) decided(holder board.Side) {
	g, b := s.g, &s.g.Battle
	if attacker := b.SideOf(b.Attacker); holder != attacker && g.Commander(attacker) != nil {
		g.Chiefs.Of(attacker).Mind.Beaten = true
	}
	if g.Rules.HQ != nil {
		s.observer(b.Side).Battle(holder == board.Player)
	}
}

// advice is a commander's answer to a question, and the entry of its plan that gives it.
type advice struct {
	entry, answer int
	given         bool
}

func (s *staff) advise(q event.Question) (a advice) {
	a.entry, a.answer, a.given = s.g.Chiefs.Of(q.Side).Mind.Plan.Answer(q, s.mission)
	if !a.given && q.Topic == event.WhichMission {
		a.answer, a.given = int(rules.NoMission), true
	}
	return a
}

// answered notes the answer that stood, and gives the commander's reason if it was the commander's.
func (s *staff) answered(q event.Question, a advice, answer int, stated bool) {
	if q.Topic == event.WhichMission {
		s.mission = rules.Mission(max(0, answer))
	}
	switch {
	case q.Topic == event.WhichStop, q.Topic > event.WhichMission:
	case q.Topic == event.WhichMission && answer == int(rules.NoMission), q.Topic == event.WhetherToGo && answer != event.Wait:
	case a.given && a.answer == answer, !a.given && !stated && q.Topic < event.WhichBuilding && q.Options&(q.Options-1) != 0:
		s.g.engine.Emit(event.Event{Kind: event.Reasoned, Rule: event.D1, Side: q.Side, N: int32(a.entry)})
	}
}
