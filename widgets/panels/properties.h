#pragma once

#include "core/document/selection.h"
#include "core/document/site_selection.h"

#include <QStackedWidget>
#include <map>

namespace kamuro {

/// Shows the panel of whatever was selected last: cues, a song, a camera key, a marker, a title or a part of
/// the site. With nothing selected, it shows that of the show.
class Properties : public QStackedWidget {
    Q_OBJECT

public:
    Properties(Selection& selection, SiteSelection& site, QWidget* cuePanel, QWidget* songPanel,
               const QList<QAction*>& onMarker, const QList<QAction*>& onTitle);

private:
    enum class Subject : std::uint8_t { Show, Cues, Song, CameraKey, Marker, Title, Site };

    void turnTo(Subject subject);
    bool isSelected(Subject subject) const;

    Selection& m_selection;
    SiteSelection& m_site;
    std::map<Subject, QWidget*> m_panels;
    Subject m_subject = Subject::Show;
};

} // namespace kamuro
