package combat

import (
	"slices"

	"invader/internal/event"
)

// Witness rolls a battle's dice and is told what came of them.
type Witness interface {
	Roll(c Camp, u event.Unit, support bool) int
	Skirmished(i int)
	Splashed(c Camp, u event.Unit)
}

// Score is one camp's sums in a fought skirmish, and what they did.
type Score struct {
	Abilities Abilities
	Hit       Members // the enemies struck
	Base      int16   // the card or row
	Bonus     int16
	Support   int16
	Health    int16
}

// Attack is the whole attack (C3).
func (s *Score) Attack() int { return int(s.Base + s.Bonus + s.Support) }

// Play fights the next skirmish. Without a card, the player rolls on their tables too.
func (t *Tables) Play(f *Fight, card *Hand, w Witness) {
	s := &f.Skirmishes[f.Fought]
	var fronts, helps [2]Hand
	for _, c := range Camps {
		if c == Player && card != nil {
			fronts[c] = *card
			continue
		}
		front := f.Front(s, c)
		fronts[c] = t.Row(front, false, w.Roll(c, front, false)).Hand
		for m := range s[c].Behind.All() {
			if u := f.Teams[c].Unit(m); t.Profiles[u].Behind != nil {
				t.Row(u, true, w.Roll(c, u, true)).help(front, &helps[c])
			}
		}
	}
	t.clash(f, s, &fronts, &helps)
	f.Fought++
	w.Skirmished(int(f.Fought) - 1)
}

// Helps tells whether a support row counts with this unit in front.
func (r *Row) Helps(front event.Unit) bool { return r.For == nil || slices.Contains(r.For, front) }

func (r *Row) help(front event.Unit, sum *Hand) {
	if r.Helps(front) {
		sum.add(&r.Hand)
	}
}

// clash settles a skirmish from each camp's card or row and its support rows.
func (t *Tables) clash(f *Fight, s *Skirmish, fronts, helps *[2]Hand) {
	for _, c := range Camps {
		t.score(f, s, c, &fronts[c], &helps[c])
	}
	for _, c := range Camps {
		if s[c.Enemy()].Score.Abilities.Has(CancelSupport) {
			s[c].Score.Support = 0
		}
		t.strike(f, s, c)
	}
}

// score adds up one camp's attack, health and abilities (C3).
func (t *Tables) score(f *Fight, s *Skirmish, c Camp, front, help *Hand) {
	foe := t.Profiles[f.Front(s, c.Enemy())].Moves
	sum := *front
	sum.add(help)
	score := &s[c].Score
	*score = Score{
		Base: front.Attack, Bonus: help.Attack + sum.VsGround, Health: sum.Health,
		Abilities: sum.Abilities | t.Profiles[f.Front(s, c)].Abilities,
	}
	if foe == event.Flying {
		score.Bonus = help.Attack + sum.VsFlying
	}
	for m := range s[c].Behind.All() {
		p := &t.Profiles[f.Teams[c].Unit(m)]
		if p.Hits&foe != 0 {
			score.Support += p.Support
		}
		score.Abilities |= p.Abilities & (1 << Detector)
	}
}

// strike carries out one camp's blow (C3 to C5). It reads only the scores, so both blows land at once.
func (t *Tables) strike(f *Fight, s *Skirmish, c Camp) {
	mine, theirs := &s[c], &s[c.Enemy()]
	score, enemy := &mine.Score, &f.Teams[c.Enemy()]
	reach := t.within(enemy, theirs, t.Profiles[f.Front(s, c)].Hits)
	if reach != 0 && score.Abilities.Has(Sacrifice) {
		f.Teams[c].Dead.Add(mine.Front)
		f.Teams[c].Fled.Remove(mine.Front)
	}
	stopped := theirs.Score.Abilities.Has(StopRanged) && !score.Abilities.Has(Melee)
	if reach != 0 && !stopped && score.Attack() >= int(theirs.Score.Health) {
		score.Hit.Add(f.Victim(c.Enemy(), reach))
	}
	if score.Abilities.Has(KillGround) {
		if ground := t.within(enemy, theirs, event.Ground); ground != 0 {
			score.Hit.Add(f.Victim(c.Enemy(), ground))
		}
	}
	if score.Hit == 0 {
		return
	}
	for m := range (score.Hit & enemy.Standing()).All() {
		cloaked := t.Has(enemy.Unit(m), Cloak) || m == theirs.Front && theirs.Score.Abilities.Has(Cloak)
		if cloaked && !score.Abilities.Has(Detector) {
			enemy.Fled.Add(m)
		} else {
			enemy.Dead.Add(m)
		}
	}
	for kind := range (score.Abilities & (1<<splashKinds - 1)).All() {
		enemy.Splashes[kind]++
	}
}

// within is whom a blow at some layers can fall on: the front-liner, or else supporters.
func (t *Tables) within(team *Team, post *Post, layers event.Layer) (members Members) {
	if t.Profiles[team.Unit(post.Front)].Moves&layers != 0 {
		return event.Only(post.Front)
	}
	for m := range post.Behind.All() {
		members.Put(m, t.Profiles[team.Unit(m)].Moves&layers != 0)
	}
	return members
}
