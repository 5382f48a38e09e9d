package combat

import "invader/internal/board"

// Camp is a side of a battle, whoever attacks.
type Camp uint8

// The camps.
const (
	Invader Camp = iota
	Player
)

// Camps lists both.
var Camps = [...]Camp{Invader, Player}

// Enemy is the other camp.
func (c Camp) Enemy() Camp { return 1 - c }

// Team is one camp's units and what has become of them.
type Team struct {
	Units    board.Force
	Dead     Members
	Fled     Members            // cloaked, and withdrawing
	Splashes [splashKinds]uint8 // that this team has yet to suffer
}

func (t *Team) enter(units *board.Force) {
	t.Units = *units
	t.Dead, t.Fled, t.Splashes = 0, 0, [splashKinds]uint8{}
}

// Unit is a member's kind.
func (t *Team) Unit(m Member) board.Unit { return t.Units.At(int(m)) }

// All is every member.
func (t *Team) All() Members { return only(Member(t.Units.Len())) - 1 }

// Standing is the members still on the field.
func (t *Team) Standing() Members { return t.All() &^ (t.Dead | t.Fled) }

// Force lists some members in the team's order.
func (t *Team) Force(members Members) (f board.Force) {
	t.List(members, &f)
	return f
}

// List adds them to a force. That is quicker than Force, as a processor is slow to copy what it has just written.
func (t *Team) List(members Members, f *board.Force) {
	for m := range members.All() {
		f.Push(t.Unit(m))
	}
}

// Find is the foremost such unit among some members.
func (t *Team) Find(among Members, u board.Unit) (Member, bool) {
	for m := range among.All() {
		if t.Unit(m) == u {
			return m, true
		}
	}
	return 0, false
}

// Report marks some units dead, among whom those who have already died count first. It gives any that the team lacks.
func (t *Team) Report(losses *board.Force) (lacking board.Unit) {
	unnamed := t.All()
	for _, u := range losses.Units() {
		m, ok := t.Find(unnamed&t.Dead, u)
		if !ok {
			m, ok = t.Find(t.Standing(), u)
		}
		if !ok {
			m, ok = t.Find(t.Fled, u)
		}
		if !ok {
			return u
		}
		unnamed.Remove(m)
		t.Fled.Remove(m)
		t.Dead.Add(m)
	}
	return board.NoUnit
}

// Post is one camp's part in a skirmish.
type Post struct {
	Behind Members
	Score  Score
	Front  Member
}

// Members is the front-liner and the supporters.
func (p *Post) Members() Members { return p.Behind | only(p.Front) }

// Skirmish is a post for each camp.
type Skirmish [2]Post

// Boost is what a pack's modifiers add for a camp in each skirmish.
type Boost struct{ Attack, Health int8 }

// Fight is a battle in progress. Skirmishes before Fought are done.
type Fight struct {
	Teams      [2]Team
	Aid        Hand // added to each of the player's cards and rows
	Count      uint8
	Fought     uint8
	Boosts     [2]Boost
	Skirmishes [board.MaxAreaLimit]Skirmish // one side always fits its area
}

// Begin resets the fight to two forces that are not yet paired.
func (f *Fight) Begin(invaders, players *board.Force) {
	f.Teams[Invader].enter(invaders)
	f.Teams[Player].enter(players)
	clear(f.Skirmishes[:f.Count])
	f.Count, f.Fought = 0, 0
}

// Front is the unit in front of a skirmish.
func (f *Fight) Front(s *Skirmish, c Camp) board.Unit { return f.Teams[c].Unit(s[c].Front) }

// Winner is the camp that has the area when the fighting is over (C6), if anyone is left.
func (t *Tables) Winner(f *Fight, attacker Camp) (Camp, bool) {
	defender := attacker.Enemy()
	attackers, defenders := f.Teams[attacker].Standing(), f.Teams[defender].Standing()
	if attackers != 0 && t.fighters(&f.Teams[defender], defenders) == 0 {
		return attacker, true
	}
	return defender, defenders != 0
}

// fighters is those of some members that are not assist units.
func (t *Tables) fighters(team *Team, members Members) Members {
	for m := range members.All() {
		members &^= onlyIf(m, t.Has(team.Unit(m), Assist))
	}
	return members
}

// dearest is the foremost of the dearest among some members, of which there must be any.
func (t *Team) dearest(among Members) Member {
	var best int64 // a unit, and in the last byte how far it stands from the back
	for m := range among.All() {
		best = board.Greater(best, int64(t.Unit(m))<<8|int64(^m))
	}
	return ^Member(best)
}

// Victim is the loss that the player would choose among some members of a
// camp: the invader's dearest, or their own cheapest.
func (f *Fight) Victim(c Camp, among Members) Member { return f.Teams[c].victim(c, among) }

func (t *Team) victim(c Camp, among Members) Member {
	if c == Invader {
		return t.dearest(among)
	}
	best := among.First()
	for m := range among.All() {
		if t.Unit(m) < t.Unit(best) {
			best = m
		}
	}
	return best
}

// Auto fights what is left of a paired battle, with both camps on their tables.
func (t *Tables) Auto(f *Fight, w Witness) {
	for f.Fought < f.Count {
		t.Play(f, nil, w)
	}
	t.SplashAll(f, w)
}

// Fate is what has become of a unit in a fight.
type Fate uint8

// The fates.
const (
	Alive Fate = iota
	Dead
	Fled
)

func (f Fate) String() string { return [...]string{"standing", "dead", "withdrawn"}[f] }

// Fate is what has become of a member.
func (t *Team) Fate(m Member) Fate {
	switch {
	case t.Dead.Has(m):
		return Dead
	case t.Fled.Has(m):
		return Fled
	}
	return Alive
}

// Overrule gives a fate to the foremost such unit that has another, and tells whether there was one.
func (t *Team) Overrule(u board.Unit, fate Fate) bool {
	for m := range t.All().All() {
		if t.Unit(m) == u && t.Fate(m) != fate {
			t.Dead.Put(m, fate == Dead)
			t.Fled.Put(m, fate == Fled)
			return true
		}
	}
	return false
}
