package combat

import "invader/internal/board"

// Splash is a splash that is about to take a survivor (C4).
type Splash struct {
	Camp    Camp // that suffers it
	Kind    Ability
	Victims Members
}

// NextSplash finds the next splash that has a survivor to take, once all skirmishes are fought.
func (t *Tables) NextSplash(f *Fight) (Splash, bool) {
	if f.Fought < f.Count {
		return Splash{}, false
	}
	for _, c := range Camps {
		team := &f.Teams[c]
		if team.Splashes == [splashKinds]uint8{} {
			continue
		}
		for kind, n := range team.Splashes {
			if n == 0 {
				continue
			}
			if victims := t.exposed(team, Ability(kind)); victims != 0 {
				return Splash{c, Ability(kind), victims}, true
			}
		}
	}
	return Splash{}, false
}

func (t *Tables) exposed(team *Team, kind Ability) (victims Members) {
	for m := range team.Standing().All() {
		p := &t.Profiles[team.Unit(m)]
		victims.Put(m, kind == SplashAny || kind == SplashBasic && p.Basic ||
			kind == SplashGround && p.Moves == board.Ground || kind == SplashFlying && p.Moves == board.Flying)
	}
	return victims
}

// Take has the splash kill one of its victims.
func (s Splash) Take(f *Fight, victim Member, w Witness) {
	team := &f.Teams[s.Camp]
	team.Splashes[s.Kind]--
	team.Dead.Add(victim)
	w.Splashed(s.Camp, team.Unit(victim))
}

// SplashAll settles the remaining splashes as the player would.
func (t *Tables) SplashAll(f *Fight, w Witness) {
	for s, ok := t.NextSplash(f); ok; s, ok = t.NextSplash(f) {
		s.Take(f, f.Victim(s.Camp, s.Victims), w)
	}
}
