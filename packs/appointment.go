package packs

import (
	"fmt"
	"slices"
	"strings"

	"invader/internal/game"
	"invader/internal/names"
)

// appointees is what may stand before a commander's name.
func appointees(r *game.Rules) []string {
	known := []string{"player"}
	for i := range r.Factions {
		known = append(known, r.Factions[i].ID)
	}
	return known
}

// Appointment parts a value of commander= into a faction or "player", and a preset. For all invaders, who is "".
func Appointment(r *game.Rules, value string) (who, preset string) {
	who, preset, ok := strings.Cut(value, ":")
	if !ok || !slices.Contains(appointees(r), names.Fold(who)) {
		return "", value
	}
	return names.Fold(who), preset
}

// cutFaction parts FACTION:NAME, whether or not there is such a faction.
func cutFaction(value string) (faction, preset string, ok bool) {
	const drive = 1 // C:\presets\mine.toml names no faction
	faction, preset, ok = strings.Cut(value, ":")
	faction = names.Fold(faction)
	return faction, preset, ok && len(faction) > drive && names.Valid(faction)
}

// appointments reads the values of commander=: a name for a faction, for "player", or under "" for all invaders.
func appointments(r *game.Rules) (map[string]string, error) {
	named := map[string]string{}
	for _, value := range r.Commanders {
		who, name := Appointment(r, value)
		if faction, _, ok := cutFaction(value); ok && who == "" {
			return nil, fmt.Errorf("unknown faction %s; %s",
				names.Quote(faction), names.Suggest(faction, appointees(r)))
		}
		if _, twice := named[who]; twice || name == "" {
			return nil, fmt.Errorf("%s does not give one commander to each invader; write NAME, "+
				"or FACTION:NAME for each", names.Quote(strings.Join(r.Commanders, ",")))
		}
		named[who] = strings.TrimSpace(name)
	}
	return named, nil
}
