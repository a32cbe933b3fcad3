terms-language = Português
terms-and = { $first } e { $next }
terms-or = { $first } ou { $next }
terms-comma = { $first }, { $next }
terms-quoted = “{ $words }”
terms-sentence = { $words }.
terms-error = erro:
terms-hint = dica:
terms-warning = aviso:
terms-of = { $part } de { $whole }
terms-cards = { $count ->
    [0] { $count } cartas
    [one] { $count } carta
   *[other] { $count } cartas
}
terms-points = { $count ->
    [0] { $count } pontos
    [one] { $count } ponto
   *[other] { $count } pontos
}
terms-nth = { $place }º
terms-span = { $unit ->
    [millisecond] { $count ->
        [one] { $count } milissegundo
       *[other] { $count } milissegundos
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
        [one] { $count } dia
       *[other] { $count } dias
    }
   *[week] { $count ->
        [one] { $count } semana
       *[other] { $count } semanas
    }
}
terms-direction = { $direction ->
    [clockwise] no sentido horário
   *[counterclockwise] no sentido anti-horário
}
terms-preset = { $preset ->
    [simple] simples
    [classic] clássicas
    [party] de festa
    [flip] Flip
   *[no-mercy] No Mercy
}
terms-card = { $color } { $face }
terms-color = { $color ->
    [Red] Vermelho
    [Yellow] Amarelo
    [Green] Verde
    [Blue] Azul
    [Pink] Rosa
    [Teal] Turquesa
    [Orange] Laranja
   *[Purple] Roxo
}
terms-face = { $face ->
    [Skip] Bloqueio
    [Reverse] Inverter
    [Draw1] +1
    [Draw2] +2
    [Draw4] +4
    [Draw5] +5
    [SkipEveryone] Bloquear todos
    [DiscardAll] Descartar tudo
    [Flip] Virar
    [WildBlank] Curinga em branco
    [WildSwapHands] Curinga Trocar mãos
    [WildShuffleHands] Curinga Embaralhar
    [WildDraw2] Curinga +2
    [WildDraw4] Curinga +4
    [WildDraw6] Curinga +6
    [WildDraw10] Curinga +10
    [WildReverseDraw4] Curinga Inverter +4
    [WildDrawColor] Curinga Comprar cor
    [WildColorRoulette] Curinga Roleta
   *[Wild] Curinga
}
terms-label = { $face ->
    [Skip] Bloqueio
    [Reverse] Inverter
    [SkipEveryone] Todos
    [DiscardAll] Tudo
    [Flip] Virar
    [WildBlank] Branco
    [WildSwapHands] Troca
    [WildShuffleHands] Mistura
    [WildReverseDraw4] Inv+4
    [WildDrawColor] +Cor
    [WildColorRoulette] Roleta
   *[Wild] Curinga
}
terms-short-label = { $face ->
    [Skip] Blq
    [Reverse] Inv
    [SkipEveryone] BlTo
    [DiscardAll] Tudo
    [Flip] Vir
    [WildBlank] Brco
    [WildSwapHands] Troc
    [WildShuffleHands] Mist
    [WildReverseDraw4] I+4
    [WildDrawColor] +Cor
    [WildColorRoulette] Rol
   *[Wild] C
}
terms-short-color = { $color ->
    [Red] Vrm
    [Yellow] Ama
    [Green] Vrd
    [Blue] Azu
    [Pink] Ros
    [Teal] Tur
    [Orange] Lar
    [Purple] Rox
   *[Wild] Cur
}
terms-brief-card = { $color ->
    [Red] Vm{ $face }
    [Yellow] Am{ $face }
    [Green] Vd{ $face }
    [Blue] Az{ $face }
    [Pink] Rs{ $face }
    [Teal] T{ $face }
    [Orange] L{ $face }
    [Purple] Rx{ $face }
   *[Wild] C{ $face }
}
