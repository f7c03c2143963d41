source: Rushlight
licence: MIT

variants:
  moon-touched:
    prefix: moon-touched
    about: Silver-eyed and sleepless, it answers to something overhead.
    power: 1
    reaction: -1

  half-starved:
    prefix: half-starved
    about: Every rib shows, and it has stopped being choosy.
    wounds: -1
    reaction: -2

  venerable:
    prefix: venerable
    about: Grey, slow and very hard to impress.
    wounds: 1
    move: -2
    reaction: 1

  storm-struck:
    prefix: storm-struck
    about: Lightning got into it and has not found the way out.
    move: 2
    reaction: -1

  moss-grown:
    prefix: moss-grown
    about: It sat still for a generation, and the green has not given up.
    wounds: 1
    move: -1

  saint-blessed:
    prefix: saint-blessed
    about: A holy wanderer once patted it, and it has been trying to live up to that.
    reaction: 2

  battle-scarred:
    prefix: battle-scarred
    about: It has met people like you before, and still carries the arrowheads.
    power: 1
    wounds: 1
    reaction: -1

  runtish:
    prefix: runtish
    about: Last of the batch, and quick from a lifetime of getting out of the way.
    power: -1
    move: 1

  shadowless:
    prefix: shadowless
    about: It sold its shadow, and moves the lighter for it.
    power: 1
    move: 1

  sleepwalking:
    prefix: sleepwalking
    about: Its eyes are shut, and you are something it is dreaming.
    power: -1
    move: -1
    reaction: 1

  bell-cursed:
    prefix: bell-cursed
    about: A bell only it can hear has been ringing for years.
    move: 1
    reaction: -2

  lovelorn:
    prefix: lovelorn
    about: It sighs, it droops, and one of you has a familiar look.
    power: -1
    reaction: 2
