package commander

// AddFavourite does what listing the example concern in Prepare would.
func (p *Preset) AddFavourite(k *Favourite) { p.concerns = append(p.concerns, k) }
