#include "widgets/canvas/sky_view.h"

#include <QPainter>

namespace kamuro {

SkyView::SkyView(QWidget* parent) : QWidget(parent), m_show(std::make_shared<const Show>())
{
    setAttribute(Qt::WA_OpaquePaintEvent);
    connect(&m_thread, &RenderThread::worked, this, &SkyView::drawn);
    connect(&m_thread, &RenderThread::rendered, this,
            [this](const QImage& picture, double time, const std::optional<Pose>& pose) {
                m_picturePose = pose;
                m_picture = picture;
                m_pictureTime = time;
                update();
            });
}

void SkyView::setShow(ShowRef show, bool keepsTrails)
{
    if (show == m_show)
        return;
    m_show = std::move(show);
    m_keepsTrails = keepsTrails;
    requestPicture();
}

void SkyView::setTime(double time, bool scrubbing)
{
    m_time = time;
    requestPicture(scrubbing);
}

void SkyView::setPhotograph(ShowRef show, double time, double shutter)
{
    m_show = std::move(show);
    m_shutter = shutter;
    setTime(time, true);
}

void SkyView::setViewpoint(const Viewpoint& viewpoint)
{
    m_viewpoint = {viewpoint.zoom, viewpoint.pan, viewpoint.pose, m_viewpoint.isWindow};
    requestPicture();
}

void SkyView::rereadPhoto()
{
    m_thread.forgetPhoto();
    requestPicture();
}

std::optional<Pose> SkyView::pose() const
{
    return m_viewpoint.pose || m_show->settings.cameraMode() == CameraMode::Fixed ? m_viewpoint.pose
                                                                                  : m_picturePose;
}

Camera SkyView::camera() const
{
    return Camera::of(m_show->settings, size().expandedTo({1, 1}), m_viewpoint, pose());
}

QSize SkyView::pixelSize() const
{
    return (size() * (devicePixelRatioF() * m_quality.resolution)).expandedTo({1, 1});
}

void SkyView::requestPicture(bool scrubbing)
{
    if (!isVisible() || window()->isMinimized())
        return;
    m_requestedSize = pixelSize();
    m_thread.request({.show = m_show,
                      .size = m_requestedSize,
                      .background = m_background,
                      .shutter = m_shutter,
                      .quality = RenderQuality::live(m_quality.sparks),
                      .viewpoint = m_viewpoint,
                      .keepsTrails = m_keepsTrails},
                     m_time, scrubbing);
    emit pictureRequested();
}

void SkyView::makeTransparent()
{
    m_background = Background::Transparent;
    setAttribute(Qt::WA_OpaquePaintEvent, false);
    setAttribute(Qt::WA_TranslucentBackground);
}

void SkyView::paint(QPainter& painter)
{
    // Moving to a screen with another pixel ratio repaints, but does not resize.
    if (m_requestedSize != pixelSize())
        requestPicture();
    painter.setRenderHint(QPainter::SmoothPixmapTransform, m_quality.resolution < 1);
    if (!m_picture.isNull())
        painter.drawImage(QRectF(rect()), m_picture);
    else if (m_background == Background::NightSky)
        painter.fillRect(rect(), Qt::black);
}

void SkyView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paint(painter);
}

void SkyView::resizeEvent(QResizeEvent* /*event*/)
{
    requestPicture();
}

void SkyView::showEvent(QShowEvent* /*event*/)
{
    requestPicture();
}

} // namespace kamuro
