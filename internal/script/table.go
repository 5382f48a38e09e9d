package script

import (
	"cmp"
	"slices"

	"invader/packs"
	"invader/rules"
)

// This file is what the full screen and the plain dialogue both need to know before they ask.

// RecentSteps bounds every look back, so that a long game is as quick as a short one.
const RecentSteps = 120

// EndIsDue tells whether the last End card was counted after the regroup in which it was played.
func EndIsDue(t rules.Table) bool { return t.Dealt == 0 && t.Round > 1 && t.Ends >= t.EndCards }

// Overlays is a pack's overlays in the order that a set-up offers them, and the faults of those it leaves out.
func Overlays(pack *packs.Pack) (overlays []packs.Overlay, faults []error) {
	for _, name := range pack.OverlayNames() {
		if o, err := pack.Overlay(name); err == nil {
			overlays = append(overlays, o)
		} else {
			faults = append(faults, err)
		}
	}
	order := []packs.Kind{packs.Expansion, packs.Difficulty, packs.HouseRule}
	slices.SortStableFunc(overlays, func(a, b packs.Overlay) int {
		return cmp.Compare(slices.Index(order, a.Kind), slices.Index(order, b.Kind))
	})
	return overlays, faults
}
