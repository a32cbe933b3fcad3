terms-language = Español
terms-and = { $first } y { $next }
terms-or = { $first } o { $next }
terms-comma = { $first }, { $next }
terms-quoted = «{ $words }»
terms-sentence = { $words }.
terms-error = error:
terms-hint = pista:
terms-warning = aviso:
terms-of = { $part } de { $whole }
terms-cards = { $count ->
    [one] { $count } carta
   *[other] { $count } cartas
}
terms-points = { $count ->
    [one] { $count } punto
   *[other] { $count } puntos
}
terms-nth = { $place }.º
terms-span = { $unit ->
    [millisecond] { $count ->
        [one] { $count } milisegundo
       *[other] { $count } milisegundos
    }
    [second] { $count ->
        [one] { $count } segundo
       *[other] { $count } segundos
    }
    [minute] { $count ->
        [one] { $count } minuto
       *[other] { $count } minutos
    }
    [hour] { $count ->
        [one] { $count } hora
       *[other] { $count } horas
    }
    [day] { $count ->
        [one] { $count } día
       *[other] { $count } días
    }
   *[week] { $count ->
        [one] { $count } semana
       *[other] { $count } semanas
    }
}
terms-direction = { $direction ->
    [clockwise] en sentido horario
   *[counterclockwise] en sentido antihorario
}
terms-preset = { $preset ->
    [simple] sencillas
    [classic] clásicas
    [party] de fiesta
    [flip] Flip
   *[no-mercy] No Mercy
}
terms-card = { $color } { $face }
terms-color = { $color ->
    [Red] Rojo
    [Yellow] Amarillo
    [Green] Verde
    [Blue] Azul
    [Pink] Rosa
    [Teal] Turquesa
    [Orange] Naranja
   *[Purple] Morado
}
terms-face = { $face ->
    [Skip] Salto
    [Reverse] Reversa
    [Draw1] +1
    [Draw2] +2
    [Draw4] +4
    [Draw5] +5
    [SkipEveryone] Salto a todos
    [DiscardAll] Tira todo
    [Flip] Voltear
    [WildBlank] Comodín en blanco
    [WildSwapHands] Comodín Cambia manos
    [WildShuffleHands] Comodín Mezcla manos
    [WildDraw2] Comodín +2
    [WildDraw4] Comodín +4
    [WildDraw6] Comodín +6
    [WildDraw10] Comodín +10
    [WildReverseDraw4] Comodín Reversa +4
    [WildDrawColor] Comodín Roba color
    [WildColorRoulette] Comodín Ruleta
   *[Wild] Comodín
}
terms-label = { $face ->
    [Skip] Salto
    [Reverse] Reversa
    [SkipEveryone] Saltos
    [DiscardAll] Todo
    [Flip] Voltear
    [WildBlank] Blanco
    [WildSwapHands] Cambio
    [WildShuffleHands] Mezcla
    [WildReverseDraw4] Rev+4
    [WildDrawColor] +Color
    [WildColorRoulette] Ruleta
   *[Wild] Comodín
}
terms-short-label = { $face ->
    [Skip] Sal
    [Reverse] Rev
    [SkipEveryone] SaTo
    [DiscardAll] Todo
    [Flip] Vol
    [WildBlank] Blco
    [WildSwapHands] Camb
    [WildShuffleHands] Mezc
    [WildReverseDraw4] R+4
    [WildDrawColor] +Col
    [WildColorRoulette] Rul
   *[Wild] C
}
terms-short-color = { $color ->
    [Red] Roj
    [Yellow] Ama
    [Green] Ver
    [Blue] Azu
    [Pink] Ros
    [Teal] Tur
    [Orange] Nar
    [Purple] Mor
   *[Wild] Com
}
terms-brief-card = { $color ->
    [Red] R{ $face }
    [Yellow] Am{ $face }
    [Green] V{ $face }
    [Blue] Az{ $face }
    [Pink] Rs{ $face }
    [Teal] T{ $face }
    [Orange] N{ $face }
    [Purple] M{ $face }
   *[Wild] C{ $face }
}
