package packs

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"invader/internal/game"
	"invader/internal/names"
)

// Listed refuses a recipe that names anything but the packs, overlays and commanders that set-up lists.
// It looks at no path that the recipe gives, so its answer tells nothing of what is there.
func Listed(recipe game.Recipe) error {
	name := cmp.Or(recipe.Pack, Default)
	if err := among(Names(), "pack", name); err != nil {
		return err
	}
	pack, err := Find(name)
	if err != nil {
		return err
	}
	defer pack.Close()
	presets := slices.Clone(recipe.Commanders)
	for i, appointment := range presets {
		if _, preset, ok := cutFaction(appointment); ok && preset != "" {
			presets[i] = preset
		}
	}
	commanders := names.Each(slices.Values(pack.Commanders()), func(c Commander) string { return c.ID })
	return cmp.Or(among(pack.OverlayNames(), "overlay", recipe.With...), among(commanders, "commander", presets...))
}

func among(known []string, what string, given ...string) error {
	for _, name := range given {
		if !slices.Contains(known, strings.ToLower(name)) {
			return fmt.Errorf("%s is no %s that set-up lists, and only those can be named here; %s",
				names.Quote(name), what, names.Suggest(names.Fold(name), known))
		}
	}
	return nil
}

// IsBuiltIn tells whether a name is that of a pack, an overlay or a commander that comes with the program.
func IsBuiltIn(name string) bool {
	var shelves []shelf
	for _, sub := range []string{overlayFolder, commanderFolder} {
		shelves = append(shelves, shelf{fsys: common, sub: sub})
		for _, pack := range BuiltIn() {
			shelves = append(shelves, shelf{fsys: builtIn, sub: pack + "/" + sub})
		}
	}
	return slices.Contains(append(BuiltIn(), shelved(shelves)...), names.Fold(name))
}
