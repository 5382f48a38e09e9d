package rules

import (
	"cmp"

	"invader/internal/board"
	"invader/rules/combat"
	"invader/rules/event"
)

// Muster lists the player's units in the open battle, and proposes a pairing.
type Muster struct{ Units board.Force }

// Apply implements Move.
func (m *Muster) Apply(e *Engine) error {
	units := &m.Units
	if err := e.unfought(); err != nil {
		return err
	}
	b := &e.Battle
	if e.Tracked() && units.Sorted() != b.Players().Sorted() {
		return e.Refuse(IsTracked)
	}
	if err := e.checkArmy(b.Area, units, e.ArmyLimit()); err != nil {
		return err
	}
	e.field(units)
	if b.AtHome() {
		e.Army.Sure.Add(b.Area)
		e.Occupy(b.Area, board.Player, units)
		e.forget(b.Area, units)
	}
	e.Reckon()
	b.Fight.Begin(b.Invaders(), units)
	e.Combat.Pair(&b.Fight)
	e.Emit(event.Event{Kind: event.Paired, Rule: event.C1})
	return nil
}

// ArmyLimit is the most units that the player may have in the open battle.
func (t Table) ArmyLimit() int {
	if t.Battle.AtHome() {
		return t.Limit(t.Battle.Area)
	}
	return t.Limit(t.Battle.Area) + t.Overrun
}

func (t Table) unfought() error {
	if err := t.InBattle(); err != nil {
		return err
	}
	if t.Battle.Fight.Fought > 0 {
		return t.Refuse(AlreadyFighting)
	}
	return nil
}

// paired refuses to fight until the player's units are known.
func (t Table) paired() error {
	if err := t.InBattle(); err != nil {
		return err
	}
	if t.Battle.Fight.Count == 0 {
		return t.unlisted()
	}
	return nil
}

// Undefended tells whether the open battle is for a base with none of the player's units.
func (p *Position) Undefended() bool {
	return p.Battle.Open && p.Battle.Attacker == combat.Invader && p.Occupant(p.Battle.Area) != board.Player
}

// Forfeit tells whether the open battle is surely lost unfought. Only in the tracked seat can no unit be unlisted.
func (t Table) Forfeit() bool { return t.Tracked() && t.Undefended() }

// Pair replaces the pairing (C1). Each skirmish lists each camp's units, the front-liner first.
type Pair struct{ Skirmishes [][2]board.Force }

// Apply implements Move.
func (m *Pair) Apply(e *Engine) error {
	fight, err := e.Arranged(m.Skirmishes)
	if err == nil {
		e.Battle.Fight = fight
		e.Emit(event.Event{Kind: event.Paired, Rule: event.C1})
	}
	return err
}

// Arranged is the open fight with another pairing, if that is legal.
func (t Table) Arranged(skirmishes [][2]board.Force) (combat.Fight, error) {
	f := t.Battle.Fight
	if err := cmp.Or(t.paired(), t.unfought()); err != nil {
		return f, err
	}
	f.Begin(t.Battle.Invaders(), t.Battle.Players())
	f.Count = uint8(min(len(skirmishes), len(f.Skirmishes)))
	for _, c := range combat.Camps {
		team := &f.Teams[c]
		free := team.All()
		for i := range skirmishes {
			for place, u := range skirmishes[i][c].Units() {
				m, ok := team.Find(free, u)
				if !ok {
					return f, t.notInBattle(c, u)
				}
				if free.Remove(m); place == 0 {
					f.Skirmishes[i][c].Front = m
				} else {
					f.Skirmishes[i][c].Behind.Add(m)
				}
			}
		}
		if left := team.Force(free); free != 0 {
			return f, t.Refuse(LeftOut, &left)
		}
	}
	return f, t.illegal(t.Combat.Judge(&f))
}

func (t Table) illegal(v combat.Verdict) error {
	unit, foe := t.Units[v.Unit].Title, t.Units[v.Foe].Title
	switch v.Flaw {
	case combat.WrongCount:
		return t.Refuse(TooFewSkirmishes, v.N)
	case combat.AssistInFront:
		return t.Refuse(AssistInFront, unit)
	case combat.CannotHit:
		return t.Refuse(CouldHit,
			unit, foe, t.Words.Count(v.N, "invader"))
	}
	return nil
}

// Skirmish fights the next skirmish with the values of the player's card (C2, C3).
// With none, it plays the proposed cards of a tracked hand, or else rolls on their tables.
type Skirmish struct{ Card *combat.Hand }

// Apply implements Move.
func (m *Skirmish) Apply(e *Engine) error {
	if err := e.nextSkirmish(); err != nil {
		return err
	}
	f := &e.Battle.Fight
	e.Army.Sure.Add(e.Battle.Area) // to fight with a list is to confirm it
	if e.Worked() && m.Card == nil {
		e.playProposal()
	} else {
		if e.Worked() {
			e.placeUnnamed(f.Fought)
		}
		e.Combat.Play(f, m.Card, (*witness)(e))
	}
	e.plainSplashes()
	return nil
}

// nextSkirmish refuses to fight unless a skirmish is waiting.
func (t Table) nextSkirmish() error {
	if err := t.paired(); err != nil {
		return err
	}
	if f := &t.Battle.Fight; f.Fought == f.Count {
		return t.Refuse(AllFought)
	}
	return nil
}

// plainSplashes settles the splashes that leave nothing to choose.
func (e *Engine) plainSplashes() {
	f := &e.Battle.Fight
	for s, ok := e.Combat.NextSplash(f); ok; s, ok = e.Combat.NextSplash(f) {
		victims := f.Teams[s.Camp].Force(s.Victims)
		if victims.Count(victims.At(0)) < victims.Len() {
			return
		}
		s.Take(f, s.Victims.First(), (*witness)(e))
	}
}

// PendingSplash is the splash whose victim the player must choose, if any (C4).
func (t Table) PendingSplash() (combat.Splash, bool) { return t.Combat.NextSplash(&t.Battle.Fight) }

// Splash has the pending splash take a unit.
type Splash struct{ Unit board.Unit }

// Apply implements Move.
func (m *Splash) Apply(e *Engine) error {
	u := m.Unit
	if err := e.paired(); err != nil {
		return err
	}
	s, ok := e.PendingSplash()
	if !ok {
		return e.Refuse(NoSplash)
	}
	f := &e.Battle.Fight
	victim, ok := f.Teams[s.Camp].Find(s.Victims, u)
	if !ok {
		victims := f.Teams[s.Camp].Force(s.Victims)
		return e.Refuse(NotSplashable, u, &victims)
	}
	s.Take(f, victim, (*witness)(e))
	e.plainSplashes()
	return nil
}

// Overrule sets a unit's fate, for the player's cards that do what no ability models.
type Overrule struct {
	Camp combat.Camp
	Unit board.Unit
	Fate combat.Fate
}

// Apply implements Move.
func (m *Overrule) Apply(e *Engine) error {
	c, u, fate := m.Camp, m.Unit, m.Fate
	if err := e.paired(); err != nil {
		return err
	}
	if !e.Battle.Fight.Teams[c].Overrule(u, fate) {
		return e.Refuse(NoSuchFate, e.Battle.SideOf(c), u, fate)
	}
	e.Emit(event.Event{Kind: event.Overruled, Rule: event.C3, Side: e.Battle.SideOf(c), Unit: u, Fate: fate})
	return nil
}

// Finish carries out a fought battle (C6). With Auto it first fights what is left, as a Skirmish with no card does.
type Finish struct {
	Auto    bool
	Retreat board.Place
	Cloaked []board.Area // where each cloaked unit withdraws to, dearest first
}

// Apply implements Move.
func (m *Finish) Apply(e *Engine) error {
	retreat := Retreat{To: m.Retreat, Cloaked: m.Cloaked}
	if err := e.checkRetreat(retreat); err != nil {
		return err
	}
	f := &e.Battle.Fight
	switch {
	case f.Count == 0 && !e.Undefended():
		return e.unlisted()
	case f.Fought < f.Count && !m.Auto:
		return e.Refuse(Unfought, f.Fought+1)
	}
	e.Army.Sure.Add(e.Battle.Area)
	for e.Worked() && f.Fought < f.Count {
		e.playProposal()
	}
	e.Combat.Auto(f, (*witness)(e))
	winner, anyone := e.Combat.Winner(f, e.Battle.Attacker)
	if !anyone {
		winner = combat.Invader
	}
	e.settle(winner, retreat, false)
	return nil
}

// witness is the engine as combat sees it.
type witness Engine

func (w *witness) Roll(c combat.Camp, u board.Unit, support bool) int {
	e := (*Engine)(w)
	side := e.Battle.SideOf(c)
	roller := event.Roller{Side: side, Unit: u, Support: support}
	total := e.Decider.Roll(event.Throw{Dice: e.Combat.Dice, Roller: roller})
	kind := event.Rolled
	if support {
		kind = event.Supported
	}
	ev := e.draft(event.C2, side)
	ev.Unit, ev.Total = u, int16(total)
	e.tell(kind)
	return total
}

func (w *witness) Skirmished(i int) {
	teams := &w.Battle.Fight.Teams
	cloaked := teams[combat.Invader].Fled|teams[combat.Player].Fled != 0
	e := (*Engine)(w)
	ev := e.draft(event.C3, board.Nobody)
	ev.Also[0], ev.Also[1], ev.Skirmish = event.C1, event.C5.If(cloaked), int16(i)
	e.tell(event.Skirmished)
}

func (w *witness) Splashed(c combat.Camp, u board.Unit) {
	(*Engine)(w).Emit(event.Event{Kind: event.Splashed, Rule: event.C4, Side: w.Battle.SideOf(c), Unit: u})
}

// PairOf is the Pair that gives a fight's pairing.
func PairOf(f *combat.Fight) *Pair {
	m := &Pair{make([][2]board.Force, f.Count)}
	for i := range m.Skirmishes {
		for _, c := range combat.Camps {
			m.Skirmishes[i][c] = f.Teams[c].Force(f.Skirmishes[i][c].Behind)
			m.Skirmishes[i][c].Insert(0, f.Front(&f.Skirmishes[i], c))
		}
	}
	return m
}
