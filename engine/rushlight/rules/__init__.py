"""What procedures share: the party, the clock, the bestiary, the two cores of dice, meetings and dungeons."""
