page.desk.history:
  es: Historial
  en: History
page.history.moments:
  es: Volver atrás
  en: Going back
page.history.about:
  es: Aquí están todas las acciones, incluso las deshechas. Cualquiera se puede abrir como una campaña nueva que sigue desde ahí; esta no cambia.
  en: Every action, undone ones too. Open one as a new campaign that starts just after it; this one stays as it is.
page.history.open:
  es: Abrir como copia
  en: Open as a copy
page.history.backups:
  es: Copias de seguridad
  en: Backups
page.history.backups.count:
  es: "{count} {count|copia|copias} de seguridad"
  en: "{count} {count|backup|backups}"
page.history.backups.about:
  es: Se hacen al abrir y durante el juego, en {folder}
  en: They are made on opening and during play, in {folder}
page.recover:
  es: Abrir su última copia buena
  en: Open its latest good backup
